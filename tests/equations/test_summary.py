import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, orthonormal_rows


def test_project(rng):
    X, U = correlated_data(rng), orthonormal_rows(rng, 2, 5)
    assert_close(pp.project(X, U, X.mean(0)), [U @ (x - X.mean(0)) for x in X])


def test_reconstruct(rng):
    X, U = correlated_data(rng), orthonormal_rows(rng, 2, 5)
    mean = X.mean(0)
    Z = pp.project(X, U, mean)
    restored = pp.reconstruct(Z, U, mean)
    assert_close(restored, [mean + z[0] * U[0] + z[1] * U[1] for z in Z])
    assert_close((X - restored) @ U.T, np.zeros_like(Z))  # it is the shadow
