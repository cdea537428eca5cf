import numpy as np
from numpy.typing import ArrayLike

from pcaprimer.checks import as_symmetric
from pcaprimer.steps.conventions import PrincipalAxes, arrange


def principal_axes(S: ArrayLike) -> PrincipalAxes:
    """The eigenvalues and eigenvectors of the covariance matrix `S`."""
    eigenvalues, columns = np.linalg.eigh(as_symmetric(S))
    return arrange(eigenvalues, columns.T)
