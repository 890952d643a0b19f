"""Four ways in which a network can find the unit with the least distance.

Each yields its moments, one for each tick of its clock. The units still racing at the last are
those with the least distance.
"""

from collections.abc import Callable, Iterator
from math import floor, inf, log10, nextafter
from typing import NamedTuple

import numpy as np

from somviz.arrays import Bools, Floats
from somviz.engine.maxnet import settle

_RISES = 20  # of the threshold, from 0 to the ceiling


class Moment(NamedTuple):
    heights: Floats  # each unit's distance, or in Maxnet its activation
    racing: Bools
    level: float | None = None  # what the heights are compared with
    speaker: int | None = None  # the unit whose distance is being read


class Race(NamedTuple):
    moments: list[Moment]

    @property
    def winner(self) -> int:
        """A tie goes to the lowest index."""
        return int(self.moments[-1].racing.argmax())


def all_pairs(distances: Floats) -> Iterator[Moment]:
    """Each unit in turn tells all the others its distance. Those that are farther give up."""
    racing = np.ones(len(distances), dtype=bool)
    for unit, distance in enumerate(distances):
        racing = racing & (distances <= distance)
        yield Moment(distances, racing, distance, unit)


def inhibition(distances: Floats) -> Iterator[Moment]:
    """Maxnet finds a largest value, so each unit starts at a ceiling less its distance."""
    start = ceiling(distances) - distances
    for activations in (start, *settle(start, 1 / len(start), theta=1).rounds):
        yield Moment(activations, activations > 0)


def referee(distances: Floats) -> Iterator[Moment]:
    """One referee reads the distances in turn, and remembers the least so far."""
    best, units = 0, np.arange(len(distances))
    for unit, distance in enumerate(distances):
        if distance < distances[best]:
            best = unit
        yield Moment(distances, (units == best) | (units > unit), distances[best], unit)


def threshold(distances: Floats) -> Iterator[Moment]:
    """A threshold rises from 0 until it reaches a unit. If it passes several at once, it goes
    back and rises in finer steps.
    """
    level = passed = 0.0
    rise = ceiling(distances) / _RISES
    while True:
        under = distances <= level
        yield Moment(distances, under if under.any() else ~under, level)
        if not under.any():
            passed = level
        elif distances[under].max() == distances.min():
            return
        else:
            rise /= 5
        level = max(passed + rise, nextafter(passed, inf))


def ceiling(distances: Floats) -> float:
    """A round number above every distance.

    >>> ceiling(np.array([3, 47.5]))
    50.0
    """
    power = 10.0 ** floor(log10(distances.max() or 1))
    return power * floor(distances.max() / power + 1.001)


WAYS: dict[str, Callable[[Floats], Iterator[Moment]]] = {
    way.__name__: way for way in (all_pairs, inhibition, referee, threshold)
}
