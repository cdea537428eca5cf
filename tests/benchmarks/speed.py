"""Fit time against scikit-learn's default PCA, and memory beyond the input.

    uv run python tests/benchmarks/speed.py

It prints the two tables that the large-data page shows.
"""

import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
from sklearn import decomposition

from pcaprimer import PCA

# rows, columns, components, rounds
CASES = [
    (100, 2, None, 2001),
    (100_000, 50, None, 31),
    (1_000_000, 50, None, 15),
    (70_000, 784, 50, 9),
    (400, 20_000, None, 7),
    (5_000, 3_000, 10, 9),
]


def make_data(N, D):
    """Up to 100 components whose spread decays like 1/i, plus noise and a mean."""
    rng = np.random.default_rng(0)
    rank = min(N, D, 100)
    axes = np.linalg.qr(rng.normal(size=(D, rank))).Q.T
    X = rng.normal(size=(N, rank)) * (10 / np.arange(1, rank + 1)) @ axes
    X += rng.normal(loc=5, scale=0.1, size=(N, D))
    return X


def seconds(model, X):
    start = time.perf_counter()
    model.fit(X)
    elapsed = time.perf_counter() - start
    # NumPy and SciPy each have BLAS threads, which spin for a while after their work
    # and would slow the other down.
    if X.size > 1000:
        time.sleep(0.2)
    return elapsed


def extra_megabytes(model, X):
    tracemalloc.start()
    model.fit(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def print_row(*cells):
    print("|", " | ".join(cells), "|")


def speed_table():
    timed = "A: pcaprimer (ms)", "B: scikit-learn (ms)", "A/B"
    print_row("N × D", "M", "`solver_`", *timed)
    print_row("---", "--:", "---", "--:", "--:", "--:")
    for N, D, M, rounds in CASES:
        X, ours, theirs = make_data(N, D), PCA(M), decomposition.PCA(M)
        # Taking turns exposes both to the same load on the machine.
        times = [(seconds(ours, X), seconds(theirs, X)) for _ in range(rounds)]
        our_ms, their_ms = np.median(times, axis=0) * 1000
        shown = [f"{ms:,.{0 if ms > 10 else 2}f}" for ms in (our_ms, their_ms)]
        ratio = f"**{our_ms / their_ms:.2f}**"
        print_row(
            f"{N:,} × {D:,}", str(ours.n_components_), ours.solver_, *shown, ratio
        )


def memory_table():
    print_row("N × D", "float64", "float32", "`np.memmap`", '`solver="svd"`')
    print_row("---", *["--:"] * 4)
    for N, D, M, _ in CASES[2:4]:
        X = make_data(N, D)
        with tempfile.TemporaryDirectory() as folder:
            np.save(Path(folder, "X.npy"), X)
            inputs = [X, X.astype(np.float32), np.load(Path(folder, "X.npy"), "r")]
            peaks = [extra_megabytes(PCA(M), data) for data in inputs]
        peaks.append(extra_megabytes(PCA(M, solver="svd"), X))
        print_row(f"{N:,} × {D:,}", *(f"{peak:.0f} MB" for peak in peaks))


if __name__ == "__main__":
    speed_table()
    print()
    memory_table()
