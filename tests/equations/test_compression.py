import numpy as np

from pcaprimer import PCA, reconstruct
from tests.planted import assert_close, correlated_data


def test_storage(rng):
    N, D, M = rng.integers([10, 5, 1], [40, 9, 5])
    X = correlated_data(rng, N, D)
    pca = PCA(M).fit(X)
    stored = pca.transform(X), pca.components_, pca.mean_
    assert_close(reconstruct(*stored), pca.inverse_transform(stored[0]))
    assert sum(part.size for part in stored) == N * M + M * D + D


def test_whitening(rng):
    X = correlated_data(rng)
    pca = PCA().fit(X)
    whitened = pca.transform(X) / np.sqrt(pca.explained_variance_)
    assert_close(np.cov(whitened.T), np.eye(5))
    assert_close(whitened, PCA(whiten=True).fit_transform(X))
