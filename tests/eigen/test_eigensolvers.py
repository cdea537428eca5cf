import numpy as np
import pytest

import pcaprimer as pp
from pcaprimer.eigen import jacobi
from tests.planted import assert_close, planted_matrix


def full_power_iteration(S):
    return pp.power_iteration(S, len(S))


GENERAL = [pp.jacobi, full_power_iteration]
ALL = [*GENERAL, pp.closed_form_2x2]


def assert_solves(solver, S, monkeypatch):
    S = np.array(S, dtype=float)
    S.flags.writeable = False
    scale = np.abs(S).max() or 1.0
    expected = np.linalg.eigvalsh(S / scale)[::-1]
    with monkeypatch.context() as patch:
        patch.setattr(np, "linalg", None)
        variances, axes = solver(S)
    assert_close(variances / scale, expected, 1e-11)
    assert_close(axes @ axes.T, np.eye(len(S)), 1e-12)
    assert_close(axes @ (S / scale), variances[:, None] / scale * axes, 1e-10)
    assert not np.signbit(variances).any()


@pytest.mark.parametrize("solver", GENERAL)
@pytest.mark.parametrize(
    "spectrum",
    [
        [7],
        [5, 3, 2, 1],
        [2, 2, 2, 1, 1],
        [4, 1, 0, 0, 0],
        [1, 1e-6, 1e-12],
        [3] + [0] * 19,
    ],
    ids=str,
)
@pytest.mark.parametrize("scale", [1e-300, 1, 1e300])
def test_planted_spectra(rng, monkeypatch, solver, spectrum, scale):
    assert_solves(solver, planted_matrix(rng, spectrum)[0] * scale, monkeypatch)


@pytest.mark.parametrize("solver", ALL)
@pytest.mark.parametrize("scale", [1e-300, 1, 1e300])
@pytest.mark.parametrize(
    "S",
    [
        [[0, 0], [0, 0]],
        [[1, 0], [0, 1]],
        [[1, 0], [0, 3]],  # (1, 0) is perpendicular to the answer
        [[2, -1], [-1, 2]],  # and here (1, 1) is
        [[1, 1], [1, 1]],
        [[1, 1e-20], [1e-20, 1e-30]],
    ],
    ids=str,
)
def test_awkward_small_matrices(monkeypatch, solver, S, scale):
    assert_solves(solver, np.multiply(S, scale, dtype=float), monkeypatch)


@pytest.mark.parametrize("solver", ALL)
def test_signs_and_order_are_those_of_principal_axes(rng, solver):
    S = planted_matrix(rng, [1, 4])[0]
    assert_close(solver(S).axes, pp.principal_axes(S).axes)


@pytest.mark.parametrize("solver", ALL)
@pytest.mark.parametrize(
    ("S", "message"),
    [
        ([[1, 2], [3, 4]], "symmetric"),
        ([[1, 2], [2, 1]], "not a covariance matrix"),
        ([[-1, 0], [0, -2]], "not a covariance matrix"),
        ([[1, np.nan], [np.nan, 1]], "missing"),
        (np.eye(501), "This solver takes"),
    ],
)
def test_bad_matrices_are_refused(solver, S, message):
    with pytest.raises(ValueError, match=message):
        solver(S)


def test_power_iteration_finds_only_what_is_asked_for(rng):
    S = planted_matrix(rng, [9, 4, 1, 1 - 1e-8])[0]
    assert_close(pp.power_iteration(S, 2).variances, [9, 4])
    with pytest.raises(ValueError, match="from 1 to 4"):
        pp.power_iteration(S, 5)


def test_a_solver_that_does_not_converge_says_why(monkeypatch):
    S = planted_matrix(np.random.default_rng(0), [1, 1 - 1e-7, 0.5, 0.1])[0]
    with pytest.raises(pp.ConvergenceError, match="too close"):
        pp.power_iteration(S, 1)
    monkeypatch.setattr(jacobi, "MOST_SWEEPS", 2)
    with pytest.raises(pp.ConvergenceError, match="not diagonal"):
        pp.jacobi(S)
