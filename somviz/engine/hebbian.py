"""Competitive Hebbian learning: link the two units nearest to an input; let unused links age away.

Links are the first `count` columns of a table with room to spare. Each has two units, the lower
index first, and an age.
"""

from dataclasses import dataclass

import numpy as np

from somviz.arrays import Bools, Ints
from somviz.engine.compiled import compiled

LOW, HIGH, AGE = range(3)


def with_room(links: Ints, more: int) -> Ints:
    table = np.empty((3, links.shape[1] + more), dtype=np.int32)
    table[:, : links.shape[1]] = links
    return table


@compiled
def refresh(links: Ints, count: int, winner: int, second: int, max_age: int) -> tuple[int, bool]:
    """Age the winner's links, renew the one to the second nearest, and drop any that are too old.

    Return how many links there now are, and whether any was dropped.
    """
    lows, highs, ages = links[LOW], links[HIGH], links[AGE]
    low, high = np.int32(min(winner, second)), np.int32(max(winner, second))
    known = oldest = np.int32(0)
    for n in range(count):
        is_renewed = (lows[n] == low) & (highs[n] == high)
        is_aged = (lows[n] == np.int32(winner)) | (highs[n] == np.int32(winner))
        ages[n] = 0 if is_renewed else ages[n] + is_aged
        known, oldest = np.int32(known + is_renewed), max(oldest, ages[n])
    if not known:
        count = add(links, count, int(low), int(high))
    if oldest <= max_age:
        return count, False
    for n in range(count - 1, -1, -1):
        if ages[n] > max_age:
            count = drop(links, count, n)
    return count, True


@compiled
def add(links: Ints, count: int, low: int, high: int) -> int:
    links[LOW, count], links[HIGH, count], links[AGE, count] = low, high, 0
    return count + 1


@compiled
def drop(links: Ints, count: int, n: int) -> int:
    """The last link takes the place of the n-th."""
    for row in range(3):
        links[row, n] = links[row, count - 1]
    return count - 1


@compiled
def other_end(links: Ints, n: int, unit: int) -> int:
    """The unit that the n-th link joins to this one, or −1 if it is not this unit's link."""
    low, high = links[LOW, n], links[HIGH, n]
    return high if low == unit else low if high == unit else -1


@dataclass(frozen=True)
class Web:
    """The links of a gas at one moment. For the measures, it stands in for a lattice."""

    units: int
    table: Ints

    @property
    def links(self) -> Ints:
        """(links, 2), in order."""
        low, high = self.table[:AGE].astype(np.int64)
        return np.column_stack(np.divmod(np.sort(low * self.units + high), self.units))

    def touch(self, first: Ints, second: Ints) -> Bools:
        linked = np.zeros((self.units, self.units), dtype=bool)
        linked[self.table[LOW], self.table[HIGH]] = linked[self.table[HIGH], self.table[LOW]] = True
        return linked.take(first * self.units + second)

    @property
    def pieces(self) -> int:
        return _count_pieces(self.table[LOW], self.table[HIGH], np.arange(self.units))


@compiled
def _count_pieces(lows: Ints, highs: Ints, leaders: Ints) -> int:
    """Each unit begins as a piece that it leads, and a link between two pieces makes them one."""
    pieces = len(leaders)
    for n in range(len(lows)):
        a, b = lows[n], highs[n]
        while leaders[a] != a or leaders[b] != b:
            a, b = leaders[a], leaders[b]
        leaders[max(a, b)] = min(a, b)
        pieces -= a != b
    return pieces
