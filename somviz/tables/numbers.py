"""Cells to numbers, as they are written around the world."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from somviz.arrays import Bools, Floats

_NA = ("", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "null", "none", "nil", "missing")
MISSING = {spelt for na in _NA for spelt in (na, na.upper(), na.title())}
MISSING |= {"NaN", "?", ".", "..", "-", "--", "–", "—", "\\N"}

_SPELLINGS = str.maketrans("−–٫’٬\xa0\u202f\u2009", "--.''   ", "\u200e\u200f\u061c")
_UNITS = "%$€£¥₹"
_PLAIN = re.compile(r"[0-9eE.+\-\0]*")


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"(?!0)\d{{1,3}}(?:[{thousands} ']\d{{2,3}})*[{thousands} ']\d{{3}}"
    digits = rf"(?:(?:{grouped}|\d+)(?:[{decimal}]\d*)?|[{decimal}]\d+)"
    return re.compile(rf"[+-]?{digits}(?:[eE][+-]?\d+)?")


_NUMBERS = {".": _number(".", ","), ",": _number(",", ".")}


def readings(cell: str) -> set[str]:
    """The decimal marks under which a cell is a number.

    >>> [sorted(readings(cell)) for cell in ("1.5", "1.234,5", "1,234", "abc")]
    [['.'], [','], [',', '.'], []]
    """
    bare = _bare(cell)
    return {mark for mark, number in _NUMBERS.items() if number.fullmatch(bare)}


def to_numbers(column: str, decimal: str) -> tuple[Floats, Bools]:
    """The values of cells with NUL between, NaN where there is none, and which cells are neither
    a number nor a gap.
    """
    if (plain := _all_plain(column, decimal)) is not None:
        return plain, ~np.isfinite(plain)
    cells = column.split("\0")
    is_there = np.array([cell not in MISSING for cell in cells], dtype=bool)
    present = [cell for cell in cells if cell not in MISSING]
    plain = _all_plain("\0".join(present), decimal)
    values = np.full(len(cells), np.nan)
    values[is_there] = _one_by_one(present, decimal) if plain is None else plain
    return values, is_there & ~np.isfinite(values)


def _all_plain(column: str, decimal: str) -> Floats | None:
    """The quick way, for a column with nothing but digits and its decimal mark."""
    if decimal == ",":
        column = "?" if "." in column else column.replace(",", ".")
    if _PLAIN.fullmatch(column):
        with suppress(ValueError):
            return np.fromiter(map(float, column.split("\0")), dtype=float)
    return None


def _one_by_one(cells: Sequence[str], decimal: str) -> list[float]:
    plain = str.maketrans(decimal, ".", " '" + ("," if decimal == "." else "."))
    # Beside 0.05, 5% is not 5: a unit is dropped only where the column's cells agree on it.
    units = [_unit(cell) for cell in cells[:50]]
    unit = max(units, key=units.count, default="")
    known = {}
    for cell in set(cells):
        bare = _bare(cell)
        is_number = _NUMBERS[decimal].fullmatch(bare) and _unit(cell) == unit
        known[cell] = float(bare.translate(plain)) if is_number else np.nan
    return [known[cell] for cell in cells]


def _bare(cell: str) -> str:
    """Without a unit, the apostrophe by which a spreadsheet marks text, or local signs."""
    bare = cell.translate(_SPELLINGS).removeprefix("'").strip(_UNITS + " ")
    return bare[0] + bare[1:].lstrip(_UNITS) if bare else bare


def _unit(cell: str) -> str:
    return "".join(sign for sign in _UNITS if sign in cell)
