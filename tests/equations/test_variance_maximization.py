import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, unit_vector


def gradient(function, point, step=1e-4):
    """By central differences, which are exact for a quadratic."""
    steps = step * np.eye(len(point))
    return [(function(point + h) - function(point - h)) / (2 * step) for h in steps]


def lagrangian(S, u, multiplier):
    return u @ S @ u - multiplier * (u @ u - 1)


def test_mean(rng):
    X = correlated_data(rng)
    assert_close(pp.center(X), X - sum(X) / len(X))


def test_score(rng):
    X, u = correlated_data(rng), unit_vector(rng)
    nearest_multiples_of_u = np.linalg.lstsq(u[:, None], pp.center(X).T)[0][0]
    assert_close([u @ (x - X.mean(0)) for x in X], nearest_multiples_of_u)


def test_scores_sum_to_zero(rng):
    X = correlated_data(rng)
    assert_close(pp.project(X, [unit_vector(rng)], X.mean(0)).sum(), 0)


def test_projected_variance(rng):
    X, u = correlated_data(rng), unit_vector(rng)
    assert_close(pp.projected_variance(X, u), np.var(X @ u, ddof=1))


def test_separate_direction(rng):
    X, u = correlated_data(rng), unit_vector(rng)
    deviations = pp.center(X)
    lines = [
        sum((u @ d) * (u @ d) for d in deviations),
        sum((u @ d) * (d @ u) for d in deviations),
        sum(u @ np.outer(d, d) @ u for d in deviations),
        u @ sum(np.outer(d, d) for d in deviations) @ u,
    ]
    assert_close(np.divide(lines, len(X) - 1), pp.projected_variance(X, u))


def test_covariance_matrix(rng):
    X = correlated_data(rng)
    outer_products = [np.outer(d, d) for d in X - X.mean(0)]
    assert_close(pp.covariance(X), sum(outer_products) / (len(X) - 1))


def test_quadratic_form(rng):
    X, u = correlated_data(rng), unit_vector(rng)
    assert_close(u @ pp.covariance(X) @ u, pp.projected_variance(X, u))


def test_scaling(rng):
    S, u, c = pp.covariance(correlated_data(rng)), unit_vector(rng), rng.normal()
    assert_close((c * u) @ S @ (c * u), c**2 * (u @ S @ u))


def test_lagrangian(rng):
    S = pp.covariance(correlated_data(rng))
    variances, axes = pp.principal_axes(S)
    best = np.append(axes[0], variances[0])
    assert_close(gradient(lambda p: lagrangian(S, p[:-1], p[-1]), best), 0, 1e-7)


def test_quadratic_gradient(rng):
    S, u = pp.covariance(correlated_data(rng)), rng.normal(size=5)
    assert_close(gradient(lambda v: v @ S @ v, u), 2 * S @ u, 1e-7)


def test_lagrangian_gradient(rng):
    S, u, k = pp.covariance(correlated_data(rng)), rng.normal(size=5), rng.normal()
    assert_close(
        gradient(lambda v: lagrangian(S, v, k), u), 2 * S @ u - 2 * k * u, 1e-7
    )


def test_eigenproblem(rng):
    X = correlated_data(rng)
    S = pp.covariance(X)
    for variance, u in zip(*pp.principal_axes(S), strict=True):
        assert_close(S @ u, variance * u)
        assert_close(gradient(lambda v: pp.projected_variance(X, v), u), 0, 1e-5)


def test_eigenvalue_is_variance(rng):
    X = correlated_data(rng)
    variances, axes = pp.principal_axes(pp.covariance(X))
    assert_close([pp.projected_variance(X, u) for u in axes], variances)


def test_variance_bounds(rng):
    X = correlated_data(rng)
    variances = pp.principal_axes(pp.covariance(X)).variances
    for _ in range(100):
        assert (
            variances[-1] <= pp.projected_variance(X, unit_vector(rng)) <= variances[0]
        )
