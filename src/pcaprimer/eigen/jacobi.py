from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from pcaprimer.checks import ConvergenceError, as_small_matrix
from pcaprimer.steps.conventions import PrincipalAxes, arrange
from pcaprimer.table import Array

MOST_SWEEPS = 60


def jacobi(S: ArrayLike) -> PrincipalAxes:
    """All variances and axes of `S`, which may be up to 200 x 200."""
    A, scale = as_small_matrix(S, largest=200)
    axes = np.eye(len(A))
    for _ in range(MOST_SWEEPS):
        if np.abs(np.triu(A, 1)).max() <= 1e-16 * np.abs(A).max():
            return arrange(scale * np.diag(A), axes)
        sweep(A, axes)
    raise ConvergenceError(f"S is not diagonal after {MOST_SWEEPS} sweeps.")


def sweep(A: Array, axes: Array) -> None:
    """Rotate each pair of coordinates once, changing both arrays."""
    for j, k in combinations(range(len(A)), 2):
        gap = A[j, j] - A[k, k]
        # Of the angles that work, take the smallest: it disturbs least.
        angle = np.arctan2(2 * A[j, k] * np.copysign(1, gap), abs(gap)) / 2
        cos, sin = np.cos(angle), np.sin(angle)
        R, pair = np.array([[cos, sin], [-sin, cos]]), [j, k]
        A[pair] = R @ A[pair]
        A[:, pair] = A[:, pair] @ R.T
        A[j, k] = A[k, j] = 0.0  # what round-off left of it
        axes[pair] = R @ axes[pair]
