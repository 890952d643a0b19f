"""Competitive Hebbian learning: link the two units nearest to an input; let unused links age away.

Links are the first `count` columns of a table with room to spare. Each has two units, the lower
index first, and an age.
"""

from dataclasses import dataclass

import numpy as np

from somviz.arrays import Bools, Ints
from somviz.engine.compiled import compiled

LOW, HIGH, AGE = range(3)

_BLOCK = 128


def with_room(links: Ints, more: int) -> Ints:
    table = np.empty((3, links.shape[1] + more), dtype=np.int32)
    table[:, : links.shape[1]] = links
    return table


@compiled
def refresh(links: Ints, count: int, winner: int, second: int, max_age: int) -> tuple[int, bool]:
    """Age the winner's links, renew the one to the second nearest, and drop any that are too old.

    Return how many links there now are, and whether any was dropped.
    """
    is_known = has_dropped = False
    n = next_link(links, 0, count, winner)
    while n < count:
        if other_end(links, n, winner) == second:
            links[AGE, n], is_known = 0, True
        else:
            links[AGE, n] += 1
        if links[AGE, n] > max_age:
            count, has_dropped = drop(links, count, n), True
        else:
            n += 1
        n = next_link(links, n, count, winner)
    if not is_known:
        count = add(links, count, min(winner, second), max(winner, second))
    return count, has_dropped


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


@compiled
def next_link(links: Ints, first: int, count: int, unit: int) -> int:
    """The unit's first link from there on, or `count` if it has no more."""
    own = np.int32(unit)
    for block in range(first, count, _BLOCK):  # the processor tests a whole block at once
        lows, highs = links[LOW][block:], links[HIGH][block:]
        found = np.int32(_BLOCK)
        for n in range(min(_BLOCK, count - block)):
            is_own = (lows[n] == own) | (highs[n] == own)
            found = min(found, np.int32(n) if is_own else np.int32(_BLOCK))
        if found < _BLOCK:
            return block + int(found)
    return count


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
