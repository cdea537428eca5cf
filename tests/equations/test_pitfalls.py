from pcaprimer import project, reconstruct
from tests.planted import assert_close, solved


def test_sign(rng):
    X, _, _, axes = solved(rng)
    mean, U = X.mean(0), axes[:2]
    flipped = U * [[-1], [1]]
    back = [reconstruct(project(X, W, mean), W, mean) for W in (U, flipped)]
    assert_close(*back)
