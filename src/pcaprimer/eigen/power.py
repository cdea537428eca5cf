import numpy as np
from numpy.typing import ArrayLike

from pcaprimer.checks import ConvergenceError, as_small_matrix, require_count
from pcaprimer.steps.conventions import PrincipalAxes, arrange
from pcaprimer.table import Array

MOST_STEPS = 50_000


def power_iteration(S: ArrayLike, n_components: int) -> PrincipalAxes:
    """The leading variances and axes of `S`, which may be up to 500 x 500."""
    A, scale = as_small_matrix(S, largest=500)
    require_count(n_components, len(A), "n_components")
    # A random start is almost surely not perpendicular to the answer.
    random = np.random.default_rng(31_415_926)
    axes = np.empty((0, len(A)))
    for _ in range(n_components):
        axes = np.vstack([axes, next_axis(A, axes, random.normal(size=len(A)))])
    return arrange(scale * np.diag(axes @ A @ axes.T), axes)


def next_axis(A: Array, found: Array, u: Array) -> Array:
    round_off = 1e-15 * np.sqrt(np.sum(A**2))
    for _ in range(MOST_STEPS):
        u = u - found.T @ (found @ u)  # deflation
        u = u / np.sqrt(u @ u)
        product = A @ u
        product -= found.T @ (found @ product)
        variance = u @ product
        residual = product - variance * u
        if np.sqrt(residual @ residual) <= 1e-12 * abs(variance) + round_off:
            return u
        u = product
    raise ConvergenceError(
        f"Component {len(found) + 1} did not converge in {MOST_STEPS} steps: "
        "its eigenvalue is too close in size to the next. Use jacobi."
    )
