"""Rows of numbers, with what is known about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows

Kind = Literal["measurements", "coordinates", "colors", "pixels"]


@dataclass(frozen=True, eq=False)
class Table:
    values: Floats  # (rows, columns): the features, which the map learns
    columns: tuple[str, ...]
    labels: Mapping[str, list[str]] = field(default_factory=dict)  # by column, a text for each row
    notes: tuple[str, ...] = ()  # what reading it guessed or left out
    kind: Kind = "measurements"  # which alone are in units that need scaling
    unused: Mapping[str, list[str]] = field(default_factory=dict)  # such as identifiers
    file_rows: Ints | None = None  # where each row stands in its file, counted from 1
    left_out: int = 0  # rows, for missing values
    source: Mapping[str, object] | None = None  # how an experiment would name its file

    @property
    def row_numbers(self) -> Ints:
        return np.arange(1, len(self.values) + 1) if self.file_rows is None else self.file_rows

    def part(self, rows: Ints, values: Floats) -> "Table":
        """Some of the rows, with new values."""
        labels, unused = (
            {name: [texts[n] for n in rows] for name, texts in columns.items()}
            for columns in (self.labels, self.unused)
        )
        numbers = self.row_numbers[rows]
        return replace(self, values=values, labels=labels, unused=unused, file_rows=numbers)

    def coded_labels(self, index: int) -> tuple[list[str], Ints]:
        """One column of labels: its distinct texts in order, and each row's place among them."""
        texts = [*self.labels.values(), []][index]
        codes = {name: code for code, name in enumerate(sorted(set(texts)))}
        return list(codes), np.array([codes[text] for text in texts], dtype=np.int64)


Data = ArrayLike | Table


def as_table(data: Data) -> Table:
    return data if isinstance(data, Table) else unnamed(as_rows(data, "data"))


def unnamed(values: Floats) -> Table:
    """Plain coordinates, named x₁, x₂, …"""
    return Table(
        values, tuple(subscripted("x", k + 1) for k in range(values.shape[1])), kind="coordinates"
    )


def subscripted(symbol: str, index: int) -> str:
    return symbol + str(index).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
