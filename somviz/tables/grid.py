"""Find the table among a file's rows: below its titles and header, and above its totals."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from somviz import limits
from somviz.data.table import Kind
from somviz.tables.numbers import MISSING, readings

_TOTALS = re.compile(r"(grand )?(totals?|sum|mean|average|median|summe|gesamt)\b\W*", re.IGNORECASE)
_TOP = 60  # rows within which the table must begin
_BLOCK = 200

Row = tuple[int, Sequence[str]]  # its number in the file, and its cells


class Grid(NamedTuple):
    names: list[str]  # "" where a column has none
    columns: list[str]  # each one's cells with NUL between, at a tenth of a list's memory
    file_rows: list[int]
    notes: list[str]
    header: int = 0
    features: Sequence[int] | None = None  # where the format itself says
    labels: Sequence[int] | None = None
    kind: Kind = "measurements"

    def cells(self, column: int) -> list[str]:
        return self.columns[column].split("\0")


def grid_of(names: list[str], rows: Sequence[Row], notes: list[str]) -> Grid:
    if not rows:
        raise ValueError("the file has no rows of data")
    limits.check_cells(len(rows), len(names), len(rows) * len(names))
    for number, cells in rows:
        if len(cells) != len(names) and (
            len(cells) < len(names) or any(map(str.strip, cells[len(names) :]))
        ):
            raise ValueError(
                f"row {number:,} has {len(cells)} cells, but the table has {len(names)} columns"
            )
    # A block of rows at a time stays in the processor's cache while it is turned.
    blocks = (rows[first : first + _BLOCK] for first in range(0, len(rows), _BLOCK))
    turned = (zip(*(cells for _, cells in block), strict=False) for block in blocks)
    pieces = [["\0".join(map(str.strip, cells)) for cells in block] for block in turned]
    columns = ["\0".join(block[k] for block in pieces) for k in range(len(names))]
    return Grid([" ".join(name.split()) for name in names], columns, [n for n, _ in rows], notes)


def find_grid(all_rows: Sequence[Sequence[str]], header: int | None) -> Grid:
    rows = [(n, cells) for n, cells in enumerate(all_rows, start=1) if any(map(str.strip, cells))]
    if not rows:
        raise ValueError("the file is empty")
    limits.check_cells(0, max(len(cells) for _, cells in rows[:_TOP]), 0)
    sample = [cells for _, cells in rows[: 3 * _TOP]]
    sample = sample[len(sample) // 3 :]
    width = max(Counter(map(len, sample)).items(), key=lambda pair: pair[::-1])[0]
    numeric = _numeric_columns([cells for cells in sample if len(cells) == width])
    if header is None:
        names_at, first = _find_header(rows[:_TOP], numeric, width)
    elif header == 0:
        names_at, first = None, next((i for i, (_, c) in enumerate(rows) if len(c) == width), 0)
    else:
        if (names_at := next((i for i, (n, _) in enumerate(rows) if n == header), None)) is None:
            raise ValueError(f"header is row {header}, but that row is empty")
        first = names_at + 1

    names = [""] * width if names_at is None else _names(rows[names_at], width)
    heading = None if names_at is None else rows[names_at][1]
    body = [
        row for row in rows[first:] if row[1] != heading and not _is_comment(row[1], numeric, width)
    ]
    while len(body) > 2 and _is_footer(body[-1][1], width):
        body.pop()
    kept = {number for number, _ in body}
    others = [str(n) for i, (n, _) in enumerate(rows) if n not in kept and i != names_at]
    notes = ["No row names the columns."] if names_at is None else []
    if others:
        notes.append(f"Skipped as titles, comments or totals: {some(others, 'row')}.")
    return grid_of(names, body, notes)._replace(header=0 if names_at is None else rows[names_at][0])


def some(items: Sequence[str], noun: str) -> str:
    more = f" and {len(items) - 5:,} more" if len(items) > 5 else ""
    return f"{noun}{'s' * (len(items) > 1)} {', '.join(items[:5])}{more}"


def _numeric_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    filled = (
        [cell for cell in map(str.strip, column) if cell not in MISSING]
        for column in zip(*rows[-40:], strict=True)
    )
    return [
        k
        for k, cells in enumerate(filled)
        if cells and 2 * sum(map(bool, map(readings, cells))) >= len(cells)
    ]


def _find_header(rows: list[Row], numeric: list[int], width: int) -> tuple[int | None, int]:
    """The header's index, and that of the first row of data.

    A header has words where the data has numbers; of several such rows, it is the fullest.
    """
    best, first, fullest = None, 0, 0
    for index, (_, row) in enumerate(rows):
        cells = [cell.strip() for cell in _aligned(row, width)]
        filled = [cells[k] for k in numeric if k < len(cells) and cells[k] not in MISSING]
        numbers, is_whole = sum(bool(readings(cell)) for cell in filled), len(row) >= width
        if (
            is_whole
            and 2 * numbers > len(filled)
            and (best is not None or 2 * numbers > len(numeric))
        ):
            if best is None and _counts_up(filled, rows[index + 1 :], numeric):
                return index, index + 1
            break
        used = sum(map(bool, cells))
        if len(cells) >= width and 2 * used >= width and (len(filled) > numbers or not numeric):
            first = index + 1
            best, fullest = (
                (index, used) if used > fullest and not any(cells[width:]) else (best, fullest)
            )
        elif best is None and (not is_whole or used < min(2, width)):
            first = index + 1
        if not numeric and best is not None:
            break
    if best is None and first > 0 and width == 2 and len(rows[first - 1][1]) == 1:
        _refuse_split_decimals(rows[first:])
    return best, first


def _counts_up(cells: list[str], below: list[Row], numeric: list[int]) -> bool:
    """Whether a row of numbers is a header all the same, such as 0, 1, 2 or 2019, 2020, 2021."""
    if len(cells) < 3 or not all(cell.isdecimal() and len(cell) < 9 for cell in cells):
        return False
    steps = set(np.diff([int(cell) for cell in cells]).tolist())
    later = [row[k].strip() for _, row in below for k in numeric if k < len(row)]
    is_years = 1800 < int(cells[0]) < 2200 and not set(later) & set(cells)
    return steps == {1} and (is_years or (cells[0] == "0" and not any(map(str.isdecimal, later))))


def _refuse_split_decimals(rows: list[Row]) -> None:
    if rows and all(re.fullmatch(r"-?\d+(,\d+)?", ",".join(cells)) for _, cells in rows):
        number, cells = rows[0]
        raise ValueError(
            f"row {number} has {','.join(cells)!r} under a single name, which could be one number "
            "or two; set the delimiter to none, or the header row to 0"
        )


def _aligned(row: Sequence[str], width: int) -> Sequence[str]:
    """A header as NumPy writes it begins with #, and R's has no name for the row names."""
    cells = row[1:] if len(row) == width + 1 and row[0] == "#" else row
    return ["", *cells] if len(cells) == width - 1 > 1 else cells


def _names(row: Row, width: int) -> list[str]:
    names = [name.removeprefix("# ") for name in _aligned(row[1], width)]
    if len(names) < width or any(map(str.strip, names[width:])):
        raise ValueError(
            f"the header, row {row[0]}, has {len(row[1])} cells, but the rows have {width}"
        )
    return names[:width]


def _is_comment(cells: Sequence[str], numeric: list[int], width: int) -> bool:
    return cells[0][:1] == "#" and (
        len(cells) != width or (0 in numeric and cells[0] not in MISSING)
    )


def _is_footer(cells: Sequence[str], width: int) -> bool:
    filled = [cell for cell in map(str.strip, cells) if cell]
    is_remark = width > 1 and len(filled) <= max(1, width // 4) and not any(map(readings, filled))
    return is_remark or bool(_TOTALS.fullmatch(filled[0]))
