import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, solved


def test_wave(rng):
    X, t = correlated_data(rng, n_variables=2), rng.uniform(0, 7)
    (a, b), (_, d) = pp.covariance(X)
    lines = [
        a * np.cos(t) ** 2 + 2 * b * np.sin(t) * np.cos(t) + d * np.sin(t) ** 2,
        (a + d) / 2 + (a - d) / 2 * np.cos(2 * t) + b * np.sin(2 * t),
    ]
    assert_close(lines, pp.projected_variance(X, [np.cos(t), np.sin(t)]))


def test_closed_form(rng):
    S = pp.covariance(correlated_data(rng, n_variables=2))
    (a, b), (_, d) = S
    variances, axes = pp.principal_axes(S)
    root = np.sqrt(((a - d) / 2) ** 2 + b**2)
    assert_close(variances, [(a + d) / 2 + root, (a + d) / 2 - root])
    assert_close(np.tan(2 * np.arctan2(axes[0, 1], axes[0, 0])), 2 * b / (a - d))


def test_power_expansion(rng):
    _, S, variances, axes = solved(rng)
    c, t = rng.normal(size=5), 4
    expansion = variances[0] ** t * (c * (variances / variances[0]) ** t) @ axes
    assert_close(np.linalg.matrix_power(S, t) @ (c @ axes), expansion)


def test_power_rate(rng):
    _, S, variances, axes = solved(rng)
    v, tangents = rng.normal(size=5), []
    for _ in range(8):
        tangents.append(np.linalg.norm(axes[1:] @ v) / abs(axes[0] @ v))
        v = S @ v
    assert (
        tangents <= (variances[1] / variances[0]) ** np.arange(8) * tangents[0]
    ).all()


def test_deflation(rng):
    _, S, variances, axes = solved(rng)
    deflated = S - variances[0] * np.outer(axes[0], axes[0])
    assert_close(deflated, axes[1:].T * variances[1:] @ axes[1:])
    assert_close(deflated, S - np.outer(axes[0], axes[0] @ S))


def test_jacobi_progress(rng):
    S, pair = pp.covariance(correlated_data(rng)), rng.choice(5, 2, replace=False)
    R, plane = np.eye(5), np.ix_(pair, pair)
    R[plane] = pp.closed_form_2x2(S[plane]).axes

    def off(A):
        return np.sum(A**2) - np.sum(np.diag(A) ** 2)

    assert_close(off(R @ S @ R.T), off(S) - 2 * S[*pair] ** 2)
