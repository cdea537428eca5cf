"""Eigensolvers from scratch, one a file. None of them calls `np.linalg`."""
