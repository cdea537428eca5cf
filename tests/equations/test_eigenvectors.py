import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data


def test_characteristic(rng):
    S = pp.covariance(correlated_data(rng, n_variables=3))
    for variance in pp.principal_axes(S).variances:
        assert_close(np.linalg.det(S - variance * np.eye(3)), 0)


def test_four_point_eigenvalues(rng):
    S, t = pp.covariance(pp.datasets.four_points()), rng.normal(scale=10)
    lines = [(10 - t) * (4 - t) - 16, t**2 - 14 * t + 24, (t - 12) * (t - 2)]
    assert_close(lines, np.linalg.det(S - t * np.eye(2)))


def test_four_point_axes(rng):
    S = pp.covariance(rng.permutation(pp.datasets.four_points()))
    assert_close(pp.principal_axes(S).axes * np.sqrt(5), [[2, 1], [-1, 2]])


def test_explained_ratio(rng):
    X = correlated_data(rng)
    variances, axes = pp.principal_axes(pp.covariance(X))
    assert_close(variances / variances.sum(), (X @ axes.T).var(0) / X.var(0).sum())
