import numpy as np
import pytest

import pcaprimer as pp
from tests.planted import assert_close, correlated_data, planted_matrix

CLOUDS = {
    "identical": ([0.32862148] * 3, [0.65724296, 0], 1),
    "noisy": (
        [0.32862148, 0.32823746, 0.33994346],
        [0.66256875, 0.00599619],
        1.01739534,
    ),
    "independent": (
        [0.32862148, 0.01292023, 0.33644591],
        [0.34603324, 0.31903415],
        1.34763583,
    ),
}


@pytest.mark.parametrize("name", CLOUDS)
def test_three_clouds_have_their_published_results(name):
    entries, eigenvalues, slope = CLOUDS[name]
    S = pp.covariance(pp.datasets.three_clouds()[name])
    variances, axes = pp.principal_axes(S)
    assert_close(S[np.triu_indices(2)], entries, 1e-8)
    assert_close(variances, eigenvalues, 1e-8)
    assert_close(axes[0, 1] / axes[0, 0], slope, 1e-8)


def test_three_clouds_leave_the_global_generator_alone():
    before = str(np.random.get_state())  # noqa: NPY002
    pp.datasets.three_clouds()
    assert str(np.random.get_state()) == before  # noqa: NPY002


@pytest.mark.parametrize("ddof", [0, 1])
def test_steps_agree_with_numpy_and_leave_their_input_alone(rng, ddof):
    X = correlated_data(rng)
    X.flags.writeable = False
    assert_close(pp.covariance(X, ddof), np.cov(X.T, ddof=ddof))
    assert_close(pp.standardize(X, ddof), (X - X.mean(0)) / X.std(0, ddof=ddof))
    assert_close(
        pp.projected_variance(X, [0, 3, 0, 0, 0], ddof), X[:, 1].var(ddof=ddof)
    )


def test_axes_are_the_planted_rows_with_the_largest_entry_positive(rng):
    S, planted = planted_matrix(rng, [1, 5, 3])
    variances, axes = pp.principal_axes(S)
    assert_close(variances, [5, 3, 1])
    assert_close(np.abs(axes @ planted[[1, 2, 0]].T), np.eye(3))
    assert (axes.max(axis=1) == np.abs(axes).max(axis=1)).all()


def test_the_first_of_two_tied_entries_is_positive():
    for wobble in (-1e-10, 0, 1e-10):
        assert pp.principal_axes([[1 + wobble, 0.5], [0.5, 1]]).axes[1, 0] > 0


def test_variances_of_a_singular_matrix_are_real_sorted_and_not_negative(rng):
    variances = pp.principal_axes(pp.covariance(rng.normal(size=(4, 8)))).variances
    assert variances.dtype == np.float64
    assert (np.diff(variances) <= 0).all()
    assert not np.signbit(variances).any()


def test_a_large_mean_and_small_integers_do_no_harm():
    X = pp.datasets.four_points()
    assert_close(pp.covariance(X + 1e15), [[10, 4], [4, 4]], 1e-14)
    assert_close(pp.covariance((X * 25).astype(np.uint8)), pp.covariance(X * 25))


@pytest.mark.parametrize("length", [1e-300, 1e300])
def test_a_direction_may_have_any_length(length):
    X = pp.datasets.four_points()
    assert_close(pp.projected_variance(X, [2 * length, length]), 12)
