"""Whatever the caller passed, as a 2-D array of real numbers with its labels."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Names = tuple[Hashable, ...] | None


@dataclass(frozen=True)
class Table:
    """The values keep their dtype, so that a large input is never copied whole."""

    values: NDArray[Any]
    rows: Sequence[Hashable] | None = None
    columns: Names = None

    @property
    def precision(self) -> float:
        """The relative rounding that the values have been through."""
        dtype = self.values.dtype
        narrow = dtype.kind == "f" and dtype.itemsize < 8
        return float(np.finfo(dtype if narrow else np.float64).eps)

    def place(self, row: int, column: int) -> str:
        return (
            f"{label('row', self.rows, row)}, {label('column', self.columns, column)}"
        )

    def row_slices(self) -> Iterator[slice]:
        """Runs of rows that are short enough to convert and centre in a buffer."""
        n_rows, n_columns = self.values.shape
        step = min(2048, max(16, 4_000_000 // n_columns))
        return (slice(start, start + step) for start in range(0, n_rows, step))

    def in_order(self, columns: Names, width: int) -> "Table":
        """This table with the columns of an earlier one, by name if both have names."""
        order = column_order(self.columns, self.values.shape[1], columns, width)
        return Table(self.values[:, order], self.rows, columns or self.columns)

    def require_finite(self) -> None:
        for rows in self.row_slices():
            finite = np.isfinite(self.values[rows])
            if finite.all():
                continue
            row, column = np.argwhere(~finite)[0]
            row += rows.start
            value = self.values[row, column]
            if np.isinf(value):
                raise ValueError(
                    f"The value at {self.place(row, column)} is infinite. "
                    "Correct it or drop the row."
                )
            if np.isnan(self.values[row]).all():
                raise ValueError(
                    f"The value at {self.place(row, column)} is missing (NaN): the "
                    "whole row is empty. Drop such rows with df.dropna(how='all')."
                )
            raise ValueError(
                f"The value at {self.place(row, column)} is missing (NaN). "
                "Fill it in, or drop incomplete rows with df.dropna()."
            )


def label(kind: str, names: Sequence[Hashable] | None, position: int) -> str:
    """For example `column 'mass'`, or `column 3` where there are no names."""
    name = position if names is None else names[position]
    return f"{kind} '{name}'" if isinstance(name, str) else f"{kind} {name}"


def column_order(
    names: Names, width: int, wanted_names: Names, wanted_width: int
) -> list[int] | slice:
    """The index that brings columns into the wanted order."""
    if names is None or wanted_names is None or names == wanted_names:
        if width != wanted_width:
            raise ValueError(f"Expected {wanted_width} column(s), but got {width}.")
        return slice(None)
    positions = {name: position for position, name in enumerate(names)}
    if positions.keys() != set(wanted_names):
        raise ValueError(
            "The columns are not the ones seen before. "
            f"Missing: {[name for name in wanted_names if name not in positions]}. "
            f"Unexpected: {[name for name in names if name not in wanted_names]}. "
            "Select or rename the columns to match."
        )
    return [positions[name] for name in wanted_names]


def as_table(X: ArrayLike) -> Table:
    """Check the shape and the kind of `X`, but not yet that it is finite."""
    if hasattr(X, "todense"):
        raise TypeError(
            "Sparse input is not supported, as centring makes it dense. "
            "Pass X.toarray() if that fits in memory."
        )
    try:
        values = np.asarray(X)
    except ValueError as error:
        raise ValueError("Every row must have the same number of values.") from error
    if values.ndim != 2 or values.shape[1] == 0:
        raise ValueError(
            "Expected a 2-D table, one row a sample and one column a variable, but "
            f"got shape {values.shape}. Write a single sample as [[1, 2, 3]]."
        )
    table = Table(values)
    if hasattr(X, "columns"):
        table = Table(values, getattr(X, "index", None), _unique(tuple(X.columns)))
    if np.ma.isMaskedArray(X) and np.ma.is_masked(X):
        place = table.place(*np.argwhere(np.ma.getmaskarray(X))[0])
        raise ValueError(f"The value at {place} is masked. Fill it in or drop the row.")
    if values.dtype.kind == "c":
        raise ValueError("The values are complex, but PCA here takes real numbers.")
    if values.dtype.kind in "mM":
        raise ValueError("The values are dates or times. Convert them to numbers.")
    if values.dtype.kind in "biuf":
        return table
    cells = Table(np.asarray(X, dtype=object), table.rows, table.columns)
    numbers = [_numbers_in(cells, column) for column in range(values.shape[1])]
    return Table(np.column_stack(numbers), table.rows, table.columns)


def _unique(columns: tuple[Hashable, ...]) -> Names:
    if len(set(columns)) < len(columns):
        twice = next(name for name in columns if columns.count(name) > 1)
        raise ValueError(f"Two columns are named {twice!r}. Rename or drop one.")
    return columns


def _numbers_in(cells: Table, column: int) -> Array:
    """One column of Python objects as floats, with NaN for an empty cell."""
    numbers = np.full(len(cells.values), np.nan)
    strangers = []
    for row, cell in enumerate(cells.values[:, column]):
        if isinstance(cell, (float, int, Real, Decimal, np.bool_)):
            numbers[row] = cell
        elif type(cell).__name__ not in ("NoneType", "NAType"):
            strangers.append((row, str(cell)))
    if not strangers:
        return numbers
    # One odd cell turns a whole CSV column into text, and that is the cell to show.
    odd = (entry for entry in strangers if not re.fullmatch(r"-?\d*\.?\d+", entry[1]))
    row, text = next(odd, strangers[0])
    raise ValueError(
        f"The value at {cells.place(row, column)} is text or another object, not a "
        f"real number: {text!r}. {_remedy(text)}"
    )


def _remedy(text: str) -> str:
    if re.fullmatch(r"\s*-?[\d.]*\d([,'\s]\d+)+(\.\d+)?\s*", text):
        return (
            "Say what the mark between the digits means: pass thousands=',' or "
            "decimal=',' (or your file's own mark) to pd.read_csv."
        )
    if re.fullmatch(r"-?\d*\.?\d+", text):
        return (
            "Convert the column with .astype(float), or, if the dot groups "
            "thousands, pass thousands='.' to pd.read_csv."
        )
    if re.search("[０-９]", text):
        return "Full-width digits become numbers after .str.normalize('NFKC')."
    return (
        "Drop the column, or tell pd.read_csv what the text is: a row label "
        "(index_col=), a missing value (na_values=) or a heading (header=)."
    )
