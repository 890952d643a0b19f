"""Read a few rows of numbers as a person types them, or pastes them from notes or a spreadsheet."""

import re

import numpy as np

from somviz.arrays import Floats
from somviz.data.checks import as_rows, ordinal

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
_NEXT_VECTOR = re.compile(r"[)\]}][\s,;]*[(\[{]")
_BRACKETS_AND_DASHES = str.maketrans("−–", "--", "()[]{}")


def read_rows(text: str, name: str) -> Floats:
    """One row a line or a pair of brackets, with commas, semicolons, tabs or spaces between.

    >>> read_rows("(0, 1, −1), (.5, 2, 3)", "inputs").tolist()
    [[0.0, 1.0, -1.0], [0.5, 2.0, 3.0]]
    """
    lines = _NEXT_VECTOR.sub("\n", text).translate(_BRACKETS_AND_DASHES).splitlines()
    rows: list[list[float]] = []
    for row, line in enumerate(filter(str.strip, lines)):
        place = f"{name}: the {ordinal(row)} row"
        cells = _cells(line, place)
        rows.append(
            [_number(cell, f"{place}'s {ordinal(i)} value") for i, cell in enumerate(cells)]
        )
        if len(cells) != len(rows[0]):
            raise ValueError(f"{place} has a length of {len(cells)}, but the 1st of {len(rows[0])}")
    return as_rows(np.array(rows), name)


def write_rows(rows: Floats) -> str:
    return "\n".join(", ".join(f"{value:.15g}" for value in row) for row in rows)


def _cells(line: str, place: str) -> list[str]:
    # Where something else also separates the numbers, a comma between digits may be a decimal one.
    comma = re.search(r"[^\s,;]*\d,\d+", line)
    if comma and "." not in comma[0] and re.search(r"[\s;]", line.strip()):
        raise ValueError(
            f"{place} has {comma[0]!r:.30}, which could be one number or two; write decimals "
            "with a point, and separate all numbers alike"
        )
    if ";" in line and re.search(r"\d[ ,]+[-+.\d]", line):
        raise ValueError(f"{place} mixes semicolons with other separators; put one row on a line")
    return re.split(r" *[,;\t] *|[^\S\t]+", line.strip(" \xa0"))


def _number(cell: str, place: str) -> float:
    if not _NUMBER.fullmatch(cell):
        raise ValueError(f"{place} is {f'{cell[:20]!r}, not a number' if cell else 'empty'}")
    return float(cell)
