from numpy.typing import ArrayLike

from pcaprimer.checks import as_samples
from pcaprimer.table import Array


def center(X: ArrayLike) -> Array:
    """Subtract each column's mean from the (N, D) data `X`."""
    X = as_samples(X)
    # Small numbers average more accurately than large ones.
    shifted: Array = X - X[0]
    shifted -= shifted.mean(axis=0)
    return shifted
