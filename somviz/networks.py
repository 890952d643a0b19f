"""The networks that find a winner, with their input checked."""

import numpy as np
from numpy.typing import ArrayLike

from somviz import limits
from somviz.arrays import Floats
from somviz.data.checks import LARGEST, as_rows, require_all
from somviz.engine.hamming import outputs
from somviz.engine.maxnet import Contest, settle
from somviz.engine.races import WAYS, Race


def hamming(patterns: ArrayLike, x: ArrayLike) -> Floats:
    """For each stored pattern of ±1, minus the number of bits in which x differs from it.

    >>> hamming([[1, 1, 1], [-1, -1, -1], [1, -1, 1]], [-1, 1, 1]).tolist()
    [-1.0, -2.0, -2.0]
    """
    probe = _one_row(x, "x")
    stored = as_rows(patterns, "patterns", columns=len(probe), like="x")
    require_bits(stored, "patterns")
    require_bits(probe[None], "x")
    return outputs(stored, probe)


def require_bits(rows: Floats, name: str) -> None:
    require_all(abs(rows) == 1, rows, name, "a bit must be +1 or −1")


def maxnet(values: ArrayLike, epsilon: float, theta: float = 1) -> Contest:
    """Let units that start at `values` inhibit each other by ε, and excite themselves by θ.

    >>> contest = maxnet([1, 2, 5, 4, 3], epsilon=0.2)
    >>> contest.winner, len(contest.rounds)
    (2, 5)
    """
    for name, weight in (("epsilon", epsilon), ("theta", theta)):
        if not (isinstance(weight, int | float | np.number) and 0 < weight <= LARGEST):
            raise ValueError(f"{name} should be a number above 0, not {weight!r}")
    return settle(_competitors(values, "values"), epsilon, theta)


def find_winner(distances: ArrayLike) -> dict[str, Race]:
    """Find the least distance in four ways, by name.

    >>> {name: race.winner for name, race in find_winner([0.7, 0.2, 0.4]).items()}
    {'all_pairs': 1, 'inhibition': 1, 'referee': 1, 'threshold': 1}
    """
    checked = _competitors(distances, "distances")
    largest, gaps = checked.max(), checked - checked.min()
    if 0 < largest < 1 / LARGEST or np.any((gaps > 0) & (gaps < 1e-12 * largest)):
        raise ValueError("distances: the two least are too close for Maxnet to tell apart")
    return {name: Race(list(way(checked))) for name, way in WAYS.items()}


def _competitors(values: ArrayLike, name: str) -> Floats:
    row = _one_row(values, name)
    if len(row) > limits.COMPETITORS:
        raise ValueError(f"{name} has {len(row):,} numbers; the limit is {limits.COMPETITORS:,}")
    require_all(row[None] >= 0, row[None], name, "none may be negative")
    return row


def _one_row(values: ArrayLike, name: str) -> Floats:
    rows = as_rows(values, name)
    if 1 not in rows.shape:
        raise ValueError(f"{name} should be one row of numbers, but it has {len(rows)} rows")
    return rows.ravel()
