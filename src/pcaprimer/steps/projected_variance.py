from numpy.typing import ArrayLike

from pcaprimer.checks import as_direction, divisor
from pcaprimer.steps.center import center


def projected_variance(X: ArrayLike, u: ArrayLike, ddof: int = 1) -> float:
    """The variance of the (N, D) data `X` along the direction `u`.

    `u` is scaled to length 1 first.
    """
    Xc = center(X)
    z = Xc @ as_direction(u, Xc.shape[1])
    return float(z @ z) / divisor(len(z), ddof)
