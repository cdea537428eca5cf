from numpy.typing import ArrayLike

from pcaprimer.checks import divisor
from pcaprimer.steps.center import center
from pcaprimer.table import Array


def covariance(X: ArrayLike, ddof: int = 1) -> Array:
    """The (D, D) covariance matrix of the (N, D) data `X`.

    The divisor is N - `ddof`.
    """
    Xc = center(X)
    return Xc.T @ Xc / divisor(len(Xc), ddof)
