"""Turn what a caller passes into a table of floats, or say what is wrong with it."""

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats

# Beyond this, sums of squares could overflow.
LARGEST = 1e100


def as_rows(values: ArrayLike, name: str, columns: int | None = None) -> Floats:
    """A fresh (rows, columns) array. A flat list is one column, or one row if that fits.

    >>> as_rows([[1, 2], [3, float("nan")]], "data")
    Traceback (most recent call last):
    ValueError: data[1][1] is nan; each value must be a number between -1e+100 and 1e+100
    """
    try:
        if np.iscomplexobj(values):
            raise TypeError("they are complex")
        rows = np.array(values, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{name} must be equally long rows of real numbers: {error}") from None
    if rows.size == 0:
        raise ValueError(f"{name} is empty")
    if rows.ndim == 1:
        rows = rows[None, :] if len(rows) == columns else rows[:, None]
    if rows.ndim != 2:
        raise ValueError(f"{name} must be rows of numbers, but its shape is {rows.shape}")
    if columns is not None and rows.shape[1] != columns:
        raise ValueError(f"{name} has {rows.shape[1]} columns, but the data has {columns}")
    if not abs(rows).max() <= LARGEST:
        row, column = np.argwhere(~(abs(rows) <= LARGEST))[0]
        raise ValueError(
            f"{name}[{row}][{column}] is {rows[row, column]}; "
            f"each value must be a number between {-LARGEST} and {LARGEST}"
        )
    return rows


def require_directions(rows: Floats, name: str, needed_by: str) -> None:
    """Refuse a row of zeros where only a row's direction counts."""
    if len(zero := np.flatnonzero(~rows.any(axis=1))):
        raise ValueError(f"{name}[{zero[0]}] is all zeros, but {needed_by} needs a direction")
