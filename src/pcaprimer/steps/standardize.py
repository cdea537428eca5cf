import numpy as np
from numpy.typing import ArrayLike

from pcaprimer.checks import divisor, require_spread
from pcaprimer.steps.center import center
from pcaprimer.table import Array, as_table


def standardize(X: ArrayLike, ddof: int = 1) -> Array:
    """Give each column of the (N, D) data `X` mean 0 and variance 1."""
    Xc = center(X)
    sd: Array = np.sqrt((Xc**2).sum(axis=0) / divisor(len(Xc), ddof))
    table = as_table(X)
    require_spread(sd, table.values[0], table.columns)
    return Xc / sd
