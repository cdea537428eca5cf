import numpy as np

from tests.planted import assert_close, solved


def correlations(X, axes):
    return np.corrcoef(X.T, axes @ X.T)[:5, 5:]


def test_loading(rng):
    X, S, variances, axes = solved(rng)
    formula = np.sqrt(variances) * axes.T / np.sqrt(np.diag(S))[:, None]
    assert_close(formula, correlations(X, axes))


def test_shares(rng):
    X, _, _, axes = solved(rng)
    assert_close([(axes**2).sum(1), (correlations(X, axes) ** 2).sum(1)], 1)
