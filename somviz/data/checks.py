"""Turn what a caller passes into a table of floats, or say what is wrong with it."""

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Bools, Floats

# Beyond this, sums of squares could overflow.
LARGEST = 1e100

Rows = tuple[tuple[float, ...], ...]


def as_rows(
    values: ArrayLike, name: str, columns: int | None = None, like: str = "the data"
) -> Floats:
    """A fresh (rows, columns) array. A flat list is one column, or one row if that fits.

    >>> as_rows([[1, 2], [3, float("nan")]], "data")
    Traceback (most recent call last):
    ValueError: data: the 2nd row's 2nd value is nan, but each must be a number within ±1e+100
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
        raise ValueError(f"{name} has {rows.shape[1]} columns, but {like} has {columns}")
    require_all(abs(rows) <= LARGEST, rows, name, f"each must be a number within ±{LARGEST}")
    return rows


def frozen_rows(values: ArrayLike, name: str) -> Rows:
    return tuple(map(tuple, as_rows(values, name).tolist()))


def require_all(is_fine: Bools, rows: Floats, name: str, rule: str) -> None:
    """Name the first value that breaks a rule."""
    if not is_fine.all():
        row, column = np.argwhere(~is_fine)[0]
        place = f"{ordinal(row)} row's " * (len(rows) > 1) + ordinal(column)
        raise ValueError(f"{name}: the {place} value is {rows[row, column]:.12g}, but {rule}")


def require_directions(rows: Floats, name: str, needed_by: str) -> None:
    """Refuse a row of zeros where only a row's direction counts."""
    if len(zero := np.flatnonzero(~rows.any(axis=1))):
        row = ordinal(zero[0])
        raise ValueError(
            f"{name}: the {row} row is a zero vector, but {needed_by} needs a direction"
        )


def ordinal(index: int) -> str:
    """A place that reads the same to those who count from 0 and to those who count from 1.

    >>> [ordinal(index) for index in (0, 2, 10, 21)]
    ['1st', '3rd', '11th', '22nd']
    """
    count = index + 1
    last = 0 if count % 100 // 10 == 1 else count % 10
    return f"{count:,}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
