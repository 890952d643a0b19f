"""Where the units sit on the lattice, and which of them are neighbors."""

from dataclasses import dataclass
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from somviz.arrays import Bools, Floats, Ints
from somviz.lazy import lazy


class Rings(NamedTuple):
    """Every lattice distance, without a table of all pairs of units.

    The units at one distance from a winner form a ring; ring 0 is the winner. The ring that
    unit j is in depends only on its offset from the winner i, so it can be looked up:
    `ring_at[origin + place[j] - place[i]]`.
    """

    squared: Ints  # (rings,) each ring's d², ascending; a whole number on every lattice
    span: Ints  # (rings,) this ring and those inside it hold no unit with a larger |j − i|
    ring_at: Ints  # (offsets,)
    place: Ints  # (units,)
    origin: int
    wraps: bool  # whether the last unit is followed by the first, which `span` then counts on
    columns: int  # if the lattice is an open sheet of square cells, else 0


@dataclass(frozen=True)
class Lattice:
    """A chain, sheet or block of units, numbered row by row, with linked units 1 apart.

    >>> Lattice((2, 2), (False, False)).links.tolist()
    [[0, 1], [0, 2], [1, 3], [2, 3]]
    """

    shape: tuple[int, ...]
    wrap: tuple[bool, ...]
    hexagonal: bool = False

    @property
    def units(self) -> int:
        return prod(self.shape)

    @property
    def dimensions(self) -> int:
        """The number of axes longer than one unit: a 1×9 sheet is really a chain."""
        return sum(length > 1 for length in self.shape)

    @property
    def is_open(self) -> bool:
        """Whether no axis closes on itself, which takes three units."""
        return not any(wraps and n > 2 for wraps, n in zip(self.wrap, self.shape, strict=True))

    @lazy
    def coordinates(self) -> Ints:
        """(units, axes): each unit's row and column."""
        return np.indices(self.shape).reshape(len(self.shape), -1).T

    @lazy
    def positions(self) -> Floats:
        """(units, axes). Hexagonal rows lie √3/2 apart, the odd ones shifted right by half."""
        return self._ticks * self._tick_length

    @property
    def diagonal(self) -> float:
        return float(np.linalg.norm(np.ptp(self.positions, axis=0)))

    @lazy
    def rings(self) -> Rings:
        farthest = self._ticks.max(axis=0)
        box = tuple(2 * farthest + 1)
        offsets = np.indices(box).reshape(len(box), -1).T - farthest
        if self.hexagonal:  # half of the offsets in the box fall between units
            offsets[offsets.sum(axis=1) % 2 == 1] = 0
        squared, ring_at = np.unique(self._squared_length(offsets), return_inverse=True)

        strides = [prod(self.shape[axis + 1 :]) for axis in range(len(self.shape))]
        span = np.zeros(len(squared), dtype=np.int64)
        apart = np.ceil(abs(offsets) / self._ticks_a_unit)
        if self.wrap[0]:
            apart[:, 0] = np.minimum(apart[:, 0], self.shape[0] - apart[:, 0])
        np.maximum.at(span, ring_at, apart @ strides)
        return Rings(
            squared=squared,
            span=np.maximum.accumulate(span),
            ring_at=ring_at.astype(np.uint16),
            place=np.ravel_multi_index(tuple(self._ticks.T), box).astype(np.uint16),
            origin=len(offsets) // 2,
            wraps=self.wrap[0],
            columns=self.shape[-1]
            * (len(self.shape) == 2 and not (self.hexagonal or any(self.wrap))),
        )

    def squared_distance(self, first: Ints | int, second: Ints | int) -> Ints:
        """The lattice's d² between units, the short way round where an axis wraps."""
        rings, place = self.rings, self._signed_places
        return rings.squared[rings.ring_at[rings.origin + place[second] - place[first]]]

    def touch(self, first: Ints, second: Ints) -> Bools:
        """Whether two units' cells share a side or a corner."""
        place = self._signed_places
        return self._touching.take(self.rings.origin + place.take(second) - place.take(first))

    @lazy
    def _touching(self) -> Bools:
        """For each offset, as in `Rings`."""
        return self.rings.squared[self.rings.ring_at] <= (1 if self.hexagonal else len(self.shape))

    @lazy
    def _signed_places(self) -> Ints:
        return self.rings.place.astype(np.intp)

    @lazy
    def links(self) -> Ints:
        """(links, 2): every pair of units 1 apart, the lower index first."""
        axes = len(self.shape)
        moves = np.indices((3,) * axes).reshape(axes, -1).T - 1
        around = np.moveaxis(self.coordinates[:, None] + moves, -1, 0)
        other = np.ravel_multi_index(tuple(around), self.shape, mode="wrap")
        unit = np.broadcast_to(np.arange(self.units)[:, None], other.shape)
        linked = (unit < other) & (self.squared_distance(unit, other) == 1)
        pairs = np.unique(unit[linked] * self.units + other[linked])
        return np.column_stack(np.divmod(pairs, self.units))

    @lazy
    def triangles(self) -> Ints:
        """(triangles, 3): an open sheet's cells, halved, all wound one way. Else empty."""
        if self.dimensions != 2 or not self.is_open:
            return np.empty((0, 3), dtype=np.int64)
        sheet = np.arange(self.units).reshape(self.shape).squeeze()
        corners = np.stack([sheet[:-1, :-1], sheet[:-1, 1:], sheet[1:, 1:], sheet[1:, :-1]], -1)
        halves = corners[:, :, [[0, 1, 3], [1, 2, 3]]]
        if self.hexagonal:  # below a shifted row, the other diagonal is the link
            halves[1::2] = corners[1::2][:, :, [[0, 1, 2], [0, 2, 3]]]
        return halves.reshape(-1, 3)

    # Positions are counted in whole ticks, so that offsets can index a table.
    # A tick is one unit, except along a hexagonal row, where it is half of one.

    @property
    def _ticks_a_unit(self) -> Ints:
        return np.array([1, 2] if self.hexagonal else [1] * len(self.shape))

    @property
    def _tick_length(self) -> Floats:
        return np.array([sqrt(3) / 2, 0.5] if self.hexagonal else [1.0] * len(self.shape))

    @lazy
    def _ticks(self) -> Ints:
        ticks = self.coordinates * self._ticks_a_unit
        if self.hexagonal:
            ticks[:, 1] += ticks[:, 0] % 2
        return ticks

    def _squared_length(self, offsets: Ints) -> Ints:
        direct = abs(offsets)
        way_round = self._ticks_a_unit * self.shape - direct
        ticks = np.where(self.wrap, np.minimum(direct, way_round), direct)
        return np.rint(((ticks * self._tick_length) ** 2).sum(axis=1)).astype(np.int64)
