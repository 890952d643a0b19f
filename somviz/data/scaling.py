"""Bring the columns to a common size, so that none decides the distance by its units alone."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.engine.vectors import to_unit_length

SCALINGS = ("none", "standard", "range", "unit_length")


class Scaling(NamedTuple):
    """scaled = (value − offset) / size, for each column."""

    offset: Floats
    size: Floats
    unit_length: bool

    def inputs(self, rows: Floats) -> Floats:
        return to_unit_length(rows) if self.unit_length else self.apply(rows)

    def apply(self, rows: Floats) -> Floats:
        return (rows - self.offset) / self.size

    def undo(self, rows: Floats) -> Floats:
        return rows * self.size + self.offset


def fit_scaling(name: str, data: Floats) -> Scaling:
    """Fit to (rows, columns). A constant column is only shifted.

    >>> data = np.array([[1.0, 7], [5, 7]])
    >>> fit_scaling("range", data).inputs(data).tolist()
    [[0.0, 0.0], [1.0, 0.0]]
    """
    offset, size = np.zeros(data.shape[1]), np.ones(data.shape[1])
    if name in ("standard", "range"):
        extent = np.ptp(data, axis=0)
        offset = data.mean(axis=0) if name == "standard" else data.min(axis=0)
        spread = data.std(axis=0) if name == "standard" else extent
        size = np.where((extent > 0) & (spread > 0), spread, 1)
    return Scaling(offset, size, name == "unit_length")
