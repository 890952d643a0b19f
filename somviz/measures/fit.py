"""Measures that follow from each input's two nearest units."""

import numpy as np

from somviz.arrays import Ints
from somviz.engine.hebbian import Web
from somviz.engine.lattice import Lattice
from somviz.engine.search import Nearest

Ties = Lattice | Web  # what says which units are neighbors


def quantization_error(nearest: Nearest) -> float:
    """The mean distance from an input to its nearest unit."""
    return float(nearest.distance.sum()) / len(nearest.distance)


def topographic_error(nearest: Nearest, ties: Ties | None) -> float | None:
    """The share of inputs whose two nearest units do not touch on the lattice or by a link."""
    if ties is None or ties.units < 2:
        return None
    apart = ~ties.touch(nearest.first, nearest.second)
    return int(np.count_nonzero(apart)) / len(apart)


def count_wins(nearest: Nearest, units: int) -> Ints:
    """For how many inputs each unit is the nearest."""
    return np.bincount(nearest.first, minlength=units)


def win_entropy(wins: Ints) -> float | None:
    """The entropy of the shares of wins over ln m: 1 if all win alike, 0 if one wins all.

    >>> win_entropy(np.array([5, 5, 0, 0]))
    0.5
    """
    if len(wins) < 2:
        return None
    shares = wins[wins > 0] / wins.sum()
    return min(1.0, float(shares @ np.log(1 / shares) / np.log(len(wins))))
