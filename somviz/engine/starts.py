"""Where the weights begin. Each start returns (units, dimensions)."""

from collections.abc import Callable

import numpy as np

from somviz.arrays import Floats
from somviz.engine.lattice import Lattice
from somviz.engine.vectors import bounding_box
from somviz.streams import Stream

# The side of a tiny cloud, as a share of the data's box.
_TINY = 0.02


def random(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """Anywhere in the data's box."""
    low, sides = bounding_box(data)
    return low + sides * stream.uniform(lattice.units, len(low))


def wide(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """Anywhere in a box three times as wide as the data's."""
    low, sides = bounding_box(data)
    return low + sides * (3 * stream.uniform(lattice.units, len(low)) - 1)


def samples(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """On inputs picked at random, none twice while there are enough."""
    return data[np.resize(stream.uniform(len(data)).argsort(), lattice.units)]


def spread(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """On inputs far apart, as in k-means++ (Arthur and Vassilvitskii, 2007).

    Each is picked with odds of its squared distance from the nearest so far. Where the units are
    few and each one counts, the best of several picks is taken.
    """
    rows = data[stream.uniform(len(data)).argsort()[: max(2000, 2 * lattice.units)]]
    columns, picked = rows.T.copy(), [0]

    def gaps_from(row: int) -> Floats:
        offsets = columns - columns[:, row, None]
        return np.einsum("kn,kn->n", offsets, offsets)

    gaps = gaps_from(0)
    for draws in stream.uniform(lattice.units - 1, 8 if lattice.units <= 30 else 1):
        odds = gaps.cumsum()
        picks = odds.searchsorted(draws * odds[-1], side="right").clip(max=len(rows) - 1)
        trials = ((row, np.minimum(gaps, gaps_from(row))) for row in picks.tolist())
        row, gaps = min(trials, key=lambda trial: trial[1].sum())
        picked.append(row)
    return rows[picked]


def center(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """In a tiny cloud at the data's mean."""
    low, sides = bounding_box(data)
    mean: Floats = data.mean(axis=0)
    return mean + _TINY * sides * (stream.uniform(lattice.units, len(low)) - 0.5)


def corner(data: Floats, lattice: Lattice, stream: Stream) -> Floats:
    """In a tiny cloud at the lowest corner of the data's box."""
    low, sides = bounding_box(data)
    return low + _TINY * sides * stream.uniform(lattice.units, len(low))


def pca(data: Floats, lattice: Lattice, _stream: Stream) -> Floats:
    """Already in order: the longest lattice axis along the data's widest direction, and so on.

    Each axis reaches one standard deviation to either side of the mean.
    """
    mean = data.mean(axis=0)
    _, lengths, directions = np.linalg.svd(data - mean, full_matrices=False)
    positions = lattice.positions - lattice.positions.mean(axis=0)
    extents = abs(positions).max(axis=0)
    longest_first = np.argsort(-extents, kind="stable")
    weights = np.tile(mean, (lattice.units, 1))
    for axis, length, direction in zip(longest_first, lengths, directions, strict=False):
        if extents[axis] > 0:
            sign = np.sign(direction[abs(direction).argmax()])  # the SVD's own sign is arbitrary
            deviation = sign * direction * length / np.sqrt(len(data))
            weights += np.outer(positions[:, axis] / extents[axis], deviation)
    return weights


STARTS: dict[str, Callable[[Floats, Lattice, Stream], Floats]] = {
    start.__name__: start for start in (random, wide, samples, spread, center, corner, pca)
}
