"""The two nearest units in few dimensions, where most units need not be looked at.

The inputs are grouped once into tiles of close neighbors. For each set of weights, most units
are then ruled out for a whole tile at a time, because two others are nearer to all of it.
"""

from collections.abc import Iterator
from math import inf

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled, inlined
from somviz.engine.distances import COSINE, DISTANCES, MANHATTAN, least, score, score_to_distance
from somviz.engine.vectors import to_unit_length

_TILE = 64
# A tile's results share one array, in four parts, which lets the compiler vectorize the search.
_FIRST, _SECOND, _BEST, _NEXT = range(0, 4 * _TILE, _TILE)


class Tiles:
    def __init__(self, inputs: Floats, distance: str, rows: Ints | None) -> None:
        """`rows` lists the inputs tile by tile, if that is known."""
        self._distance = DISTANCES.index(distance)
        places = to_unit_length(inputs) if self._distance == COSINE else inputs
        if rows is None:
            rows = np.concatenate(list(_tiles(places.T.copy(), np.arange(len(inputs)))))
        self.rows = rows
        full = rows.take(np.arange(len(rows) + -len(rows) % _TILE).reshape(-1, _TILE), mode="clip")
        self._tiles = inputs.take(full, axis=0).transpose(0, 2, 1).copy()
        self._centers = np.full(_TILE, 1 / _TILE) @ places.take(full, axis=0)

    def search(self, weights: Floats, first: Ints, second: Ints, to_first: Floats) -> None:
        """Fill the last three."""
        scratch = np.empty((6, max(len(weights), 4 * _TILE)))
        inputs, units = (self._tiles, self._centers, self.rows), (weights.T.copy(), weights)
        _search(self._distance, *inputs, *units, scratch, first, second, to_first)


def _tiles(columns: Floats, rows: Ints) -> Iterator[Ints]:
    """Halve the rows across their widest dimension, again and again. Only the last is short."""
    if len(rows) <= _TILE:
        yield rows
        return
    points = columns.take(rows, axis=1)
    half = -(-len(rows) // (2 * _TILE)) * _TILE
    rows = rows[points[np.ptp(points, axis=1).argmax()].argpartition(half)]
    yield from _tiles(columns, rows[:half])
    yield from _tiles(columns, rows[half:])


@compiled
def _search(
    distance: int,
    tiles: Floats,
    centers: Floats,
    rows: Ints,
    columns: Floats,
    weights: Floats,
    scratch: Floats,
    first: Ints,
    second: Ints,
    to_first: Floats,
) -> None:
    found = scratch[5]
    for t in range(len(tiles)):
        _search_tile(distance, tiles[t], centers[t], columns, weights, scratch, found)
        own = rows[t * _TILE : (t + 1) * _TILE]
        for i in range(len(own)):
            row = np.uint64(own[i])
            first[row], second[row] = found[_FIRST + i], found[_SECOND + i]
            to_first[row] = score_to_distance(distance, found[_BEST + i])


@inlined
def _search_tile(
    distance: int,
    tile: Floats,
    center: Floats,
    columns: Floats,
    weights: Floats,
    scratch: Floats,
    found: Floats,
) -> None:
    units = len(weights)
    to_units, apart, chance = scratch[0, :units], scratch[1, :units], scratch[2, :units]
    to_inputs, spare = scratch[3, :_TILE], scratch[4]
    score(distance, center, tile, to_inputs, spare)
    radius = 0.0
    for i in range(_TILE):
        radius = max(radius, to_inputs[i])
        found[_BEST + i] = found[_NEXT + i] = inf
        found[_FIRST + i] = found[_SECOND + i] = 0

    # The two units nearest to the center are the rivals that every other must match.
    score(distance, center, columns, to_units, spare)
    for j in range(units):
        chance[j] = 0
    for _ in range(min(2, units)):
        rival = least(to_units)
        score(distance, weights[rival], columns, apart, spare)
        to_rival, to_units[rival], chance[rival] = to_units[rival], inf, 1
        for j in range(units):
            chance[j] += _may_match(distance, to_units[j], to_rival, apart[j], radius)

    for j in range(units):
        if chance[j]:
            score(distance, weights[j], tile, to_inputs, spare)
            _keep_two_best(found, j, to_inputs)


@compiled
def _may_match(distance: int, to_unit: float, to_rival: float, apart: float, radius: float) -> bool:
    """Whether some input within `radius` of the center might be as near the unit as the rival.

    All four are scores. For Manhattan distance this is the triangle inequality. The other two
    scores are squared lengths, and there the tile must reach the plane halfway between the units.
    """
    behind = max(0.0, to_unit - to_rival - 1e-12 * (1 + to_rival + radius))  # less rounding
    if distance == MANHATTAN:
        return behind <= 2 * radius
    return behind * behind <= 4.001 * radius * apart


@inlined
def _keep_two_best(found: Floats, unit: int, scores: Floats) -> None:
    """Let a unit take first or second place. Sums stand in for branches, which are slower."""
    for i in range(_TILE):
        new, best, next_best = scores[i], found[_BEST + i], found[_NEXT + i]
        first, second = found[_FIRST + i], found[_SECOND + i]
        wins, places = (1.0 if new < best else 0.0), (1.0 if new < next_best else 0.0)
        found[_FIRST + i] = first + wins * (unit - first)
        found[_SECOND + i] = second + places * (unit - second) + wins * (first - unit)
        found[_BEST + i] = min(best, new)
        found[_NEXT + i] = min(next_best, max(best, new))
