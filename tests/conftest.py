import numpy as np
import pytest


@pytest.fixture(params=range(5), ids="seed{}".format)
def rng(request):
    """A test that takes this runs once for each of five seeds."""
    return np.random.default_rng(request.param)
