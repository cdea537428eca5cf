import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, orthonormal_rows, solved


def errors(X, W):
    """From each sample's shadow, on the flat through the mean along `W`, to it."""
    return X - pp.reconstruct(pp.project(X, W, X.mean(0)), W, X.mean(0))


def mean_error(X, W):
    return np.sum(errors(X, W) ** 2) / (len(X) - 1)


def best_direction_orthogonal_to(S, earlier):
    """Found in a basis of the remaining space, without using S's own eigenvectors."""
    basis = np.linalg.svd(earlier).Vh[len(earlier) :]
    return np.linalg.eigh(basis @ S @ basis.T).eigenvectors[:, -1] @ basis


def test_pythagoras(rng):
    X, W = correlated_data(rng), orthonormal_rows(rng, 1, 5)
    z = pp.project(X, W, X.mean(0))[:, 0]
    assert_close((pp.center(X) ** 2).sum(1), z**2 + (errors(X, W) ** 2).sum(1))


def test_reconstruction_error(rng):
    X, W = correlated_data(rng), orthonormal_rows(rng, 1, 5)
    total = X.var(0, ddof=1).sum()
    assert_close(mean_error(X, W), total - pp.projected_variance(X, W[0]))


def test_next_stationary(rng):
    S, earlier = pp.covariance(correlated_data(rng)), orthonormal_rows(rng, 2, 5)
    u = best_direction_orthogonal_to(S, earlier)
    multipliers = 2 * earlier @ S @ u
    assert_close(2 * S @ u - 2 * (u @ S @ u) * u - multipliers @ earlier, 0)


def test_multipliers_vanish(rng):
    _, S, variances, axes = solved(rng)
    u = best_direction_orthogonal_to(S, axes[:2])
    assert_close(2 * axes[:2] @ S @ u, 0)
    assert_close(S @ u, variances[2] * u)


def test_spectral(rng):
    _, S, variances, axes = solved(rng)
    assert_close(
        sum(v * np.outer(u, u) for v, u in zip(variances, axes, strict=True)), S
    )


def test_orthogonal(rng):
    values, columns = np.linalg.eig(pp.covariance(correlated_data(rng)))
    assert_close(np.subtract.outer(values, values) * (columns.T @ columns), 0)


def test_uncorrelated(rng):
    X, S, variances, axes = solved(rng)
    assert_close([np.cov(axes @ X.T), axes @ S @ axes.T], [np.diag(variances)] * 2)


def test_trace(rng):
    X, S, variances, _ = solved(rng)
    assert_close(
        [np.trace(S), variances.sum()], np.sum(pp.center(X) ** 2) / (len(X) - 1)
    )


def test_error_of_a_flat(rng):
    X, W = correlated_data(rng), orthonormal_rows(rng, 3, 5)
    S = pp.covariance(X)
    assert_close(mean_error(X, W), np.trace(S) - sum(w @ S @ w for w in W))


def test_best_flat(rng):
    _, S, variances, _ = solved(rng)
    for M in rng.integers(1, 5, size=50):
        assert (
            sum(w @ S @ w for w in orthonormal_rows(rng, M, 5)) <= variances[:M].sum()
        )


def test_through_the_mean(rng):
    X, W = correlated_data(rng), orthonormal_rows(rng, 3, 5)
    e, c = errors(X, W[:2]), rng.normal() * W[2]
    assert_close(np.sum((e - c) ** 2), np.sum(e**2) + len(X) * c @ c)


def test_weights(rng):
    _, S, variances, axes = solved(rng)
    W = orthonormal_rows(rng, 2, 5)
    c = ((W @ axes.T) ** 2).sum(0)
    assert_close([c @ variances, c.sum()], [sum(w @ S @ w for w in W), 2])
    assert c.max() <= 1


def test_least_error(rng):
    X, _, variances, axes = solved(rng)
    for M in range(1, 6):
        assert_close(mean_error(X, axes[:M]), variances[M:].sum())


def test_regression_slopes(rng):
    X = correlated_data(rng, n_variables=2)
    S, (x, y) = pp.covariance(X), X.T
    assert_close(S[0, 1] / S[0, 0], np.polyfit(x, y, 1)[0])
    assert_close(S[1, 1] / S[0, 1], 1 / np.polyfit(y, x, 1)[0])
