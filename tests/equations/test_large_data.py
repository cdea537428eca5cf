import numpy as np

from pcaprimer import center
from tests.planted import assert_close, correlated_data


def scatter(X):
    return center(X).T @ center(X)


def test_merge(rng):
    A, B = correlated_data(rng, 7), correlated_data(rng, 12)
    both, delta = np.vstack([A, B]), B.mean(0) - A.mean(0)
    assert_close(both.mean(0), A.mean(0) + 12 / 19 * delta)
    between = 7 * 12 / 19 * np.outer(delta, delta)
    assert_close(scatter(both), scatter(A) + scatter(B) + between)
