import numpy as np
from numpy.typing import ArrayLike

from pcaprimer.checks import as_small_matrix
from pcaprimer.steps.conventions import PrincipalAxes, arrange


def closed_form_2x2(S: ArrayLike) -> PrincipalAxes:
    """The variances and axes of a 2 x 2 covariance matrix, by formula."""
    A, scale = as_small_matrix(S, smallest=2, largest=2)
    (a, b), (_, d) = A
    middle, radius = (a + d) / 2, np.hypot((a - d) / 2, b)
    first = middle + radius
    # This equals middle - radius, but keeps the digits of a tiny value.
    second = (a * d - b * b) / first if first > 0 else middle - radius
    angle = np.arctan2(2 * b, a - d) / 2
    cos, sin = np.cos(angle), np.sin(angle)
    axes = np.array([[cos, sin], [-sin, cos]])
    return arrange(scale * np.array([first, second]), axes)
