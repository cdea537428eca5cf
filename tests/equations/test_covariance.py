from itertools import product

import numpy as np

import pcaprimer as pp
from tests.planted import assert_close, correlated_data


def test_four_point_covariance(rng):
    X = rng.permutation(pp.datasets.four_points())
    assert_close(pp.center(X).T @ pp.center(X), [[30, 12], [12, 12]])
    assert_close(pp.covariance(X), [[10, 4], [4, 4]])


def test_covariance_entry(rng):
    X = correlated_data(rng)
    mean, S = X.mean(0), pp.covariance(X)
    for j, k in np.ndindex(S.shape):
        products = [(x[j] - mean[j]) * (x[k] - mean[k]) for x in X]
        assert_close(S[j, k], sum(products) / (len(X) - 1))


def test_covariance_product(rng):
    X = correlated_data(rng)
    assert_close(pp.center(X).T @ pp.center(X) / (len(X) - 1), np.cov(X.T))


def test_squares_about_the_mean(rng):
    x = rng.normal(size=9)
    e = x - rng.normal()
    assert_close(((x - x.mean()) ** 2).sum(), (e**2).sum() - 9 * e.mean() ** 2)


def test_unbiased(rng):
    population = rng.normal(size=5)
    every_draw = np.array(list(product(population, repeat=3)))
    squares = (every_draw - every_draw.mean(axis=1, keepdims=True)) ** 2
    assert_close(squares.sum(axis=1).mean(), (3 - 1) * population.var())


def test_correlation(rng):
    X = correlated_data(rng)
    S = pp.covariance(X)
    R = S / np.outer(np.sqrt(np.diag(S)), np.sqrt(np.diag(S)))
    assert_close(R, np.corrcoef(X.T))
    assert_close(R, pp.covariance(pp.standardize(X)))
