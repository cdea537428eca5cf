import numpy as np

from pcaprimer import PCA
from tests.planted import assert_close, correlated_data


def test_cumulative_ratio(rng):
    X = correlated_data(rng)
    pca = PCA(2).fit(X)
    error = np.sum((X - pca.inverse_transform(pca.transform(X))) ** 2)
    total = np.sum((X - X.mean(0)) ** 2)
    assert_close(pca.explained_variance_ratio_.sum(), 1 - error / total)


def test_kaiser(rng):
    pca = PCA(standardize=True).fit(correlated_data(rng))
    assert_close(pca.explained_variance_.mean(), 1)
