from typing import NamedTuple

import numpy as np

from pcaprimer.checks import require_not_negative
from pcaprimer.table import Array


class PrincipalAxes(NamedTuple):
    """`variances[i]` is the variance along the unit row `axes[i]`."""

    variances: Array
    axes: Array


def arrange(eigenvalues: Array, rows: Array) -> PrincipalAxes:
    """Largest variance first, none below zero, and one sign for each axis."""
    require_not_negative(eigenvalues)
    order = np.argsort(-eigenvalues, kind="stable")
    variances = np.where(eigenvalues > 0, eigenvalues, 0.0)
    return PrincipalAxes(variances[order], fix_signs(rows[order]))


def fix_signs(rows: Array) -> Array:
    """Make the largest entry of each row positive."""
    sizes = np.abs(rows)
    # In a near tie the first entry wins, so round-off never decides.
    largest = sizes >= sizes.max(axis=1, keepdims=True) - 1e-8
    leaders = rows[np.arange(len(rows)), largest.argmax(axis=1)]
    signs: Array = np.sign(leaders)
    return rows * signs[:, None] + 0.0  # adding 0.0 turns -0.0 into 0.0
