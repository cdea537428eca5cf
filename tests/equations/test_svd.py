import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, orthonormal_rows, solved


def test_singular_values(rng):
    X, _, variances, axes = solved(rng)
    sigma = np.linalg.svdvals(pp.center(X))
    assert_close(sigma**2, (len(X) - 1) * variances)
    assert_close(sigma, np.linalg.norm(pp.center(X) @ axes.T, axis=0))


def test_svd(rng):
    X, _, variances, axes = solved(rng)
    sigma = np.sqrt((len(X) - 1) * variances)
    left = pp.center(X) @ axes.T / sigma
    assert_close(left.T @ left, np.eye(5))
    assert_close(left * sigma @ axes, pp.center(X))


def test_svd_to_eigen(rng):
    Xc = pp.center(correlated_data(rng))
    _, sigma, axes = np.linalg.svd(Xc)
    assert_close(axes.T * sigma**2 @ axes, Xc.T @ Xc)


def test_low_rank(rng):
    Xc = pp.center(correlated_data(rng))
    _, sigma, axes = np.linalg.svd(Xc)
    bound = np.sum(sigma[2:] ** 2)
    assert_close(np.sum((Xc - Xc @ axes[:2].T @ axes[:2]) ** 2), bound)
    for nudge in np.geomspace(1e-3, 10, 30):
        rows = axes[:2] + nudge * orthonormal_rows(rng, 2, 5)
        assert np.sum((Xc - Xc @ np.linalg.pinv(rows) @ rows) ** 2) >= bound


def test_uncentred(rng):
    X = correlated_data(rng)
    N, mean = len(X), X.mean(0)
    assert_close(X.T @ X, (N - 1) * pp.covariance(X) + N * np.outer(mean, mean))


def test_gram(rng):
    Xc = pp.center(correlated_data(rng, 4, 9))
    variances, left = pp.principal_axes(Xc @ Xc.T / 3)
    axes = left[:3] @ Xc / np.sqrt(3 * variances[:3, None])
    assert_close(axes @ pp.covariance(Xc), variances[:3, None] * axes)
    assert_close(axes @ axes.T, np.eye(3))


def test_rank(rng):
    for N, D in rng.integers(2, 9, size=(10, 2)):
        Xc = pp.center(rng.normal(size=(N, D)))
        assert np.linalg.matrix_rank(Xc, tol=1e-10) == min(N - 1, D)


def test_condition_number(rng):
    X, S, variances, _ = solved(rng)
    both = [np.linalg.cond(S), np.linalg.cond(pp.center(X)) ** 2]
    assert_close(both, variances[0] / variances[-1], 1e-7)
