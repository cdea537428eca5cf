from numpy.typing import ArrayLike

from pcaprimer.checks import as_matrix, as_vector
from pcaprimer.table import Array


def project(X: ArrayLike, axes: ArrayLike, mean: ArrayLike) -> Array:
    """The (N, M) scores of the (N, D) data `X` on the (M, D) `axes`."""
    U = as_matrix(axes)
    X = as_matrix(X, width=U.shape[1])
    return (X - as_vector(mean, U.shape[1], "mean")) @ U.T


def reconstruct(scores: ArrayLike, axes: ArrayLike, mean: ArrayLike) -> Array:
    """The (N, D) points that the (N, M) `scores` stand for."""
    U = as_matrix(axes)
    Z = as_matrix(scores, width=len(U))
    return as_vector(mean, U.shape[1], "mean") + Z @ U
