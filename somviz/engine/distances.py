"""Competition: how far an input is from each unit, and which unit is nearest.

Vectors are stored as columns, [dimension, unit], so that the processor handles several
units in one instruction.
"""

from math import sqrt

import numpy as np

from somviz.arrays import Floats
from somviz.engine.compiled import compiled, stretch

DISTANCES = ("euclidean", "manhattan", "cosine")
EUCLIDEAN, MANHATTAN, COSINE = range(len(DISTANCES))

_BLOCK = 128
_LARGEST = np.int32(2**31 - 1)


@compiled
def score(distance: int, x: Floats, columns: Floats, out: Floats, spare: Floats) -> None:
    """Fill `out` with each column's distance from x, squared if it is Euclidean.

    The square root would not change who wins, so it waits for `score_to_distance`.
    """
    count = len(out)
    if distance == COSINE:
        measure_lengths(columns, stretch(0, count), spare)
        score_angles(x, columns, spare, out)
        return
    # Two dimensions a sweep halve the trips through `out`; flat data needs just one.
    if len(x) % 2:
        for j in range(count):
            out[j] = _term(distance, x[0] - columns[0, j])
    else:
        x0, x1 = x[0], x[1]
        for j in range(count):
            out[j] = _term(distance, x0 - columns[0, j]) + _term(distance, x1 - columns[1, j])
    for k in range(2 - len(x) % 2, len(x), 2):
        x0, x1, first, second = x[k], x[k + 1], columns[k], columns[k + 1]
        for j in range(count):
            out[j] = out[j] + _term(distance, x0 - first[j]) + _term(distance, x1 - second[j])


@compiled
def _term(distance: int, difference: float) -> float:
    return abs(difference) if distance == MANHATTAN else difference * difference


@compiled
def measure_lengths(columns: Floats, which: range, lengths: Floats) -> None:
    for j in which:
        lengths[j] = 0.0
    for k in range(len(columns)):
        for j in which:
            lengths[j] += columns[k, j] * columns[k, j]
    for j in which:
        lengths[j] = sqrt(lengths[j])


@compiled
def score_angles(x: Floats, columns: Floats, lengths: Floats, out: Floats) -> None:
    """1 − cos θ. A zero vector has no direction, and counts as at right angles to all."""
    x0, row = x[0], columns[0]
    x_squared = x0 * x0
    for j in range(len(out)):
        out[j] = x0 * row[j]
    for k in range(1, len(x)):
        xk, row = x[k], columns[k]
        x_squared += xk * xk
        for j in range(len(out)):
            out[j] += xk * row[j]
    for j in range(len(out)):
        both = sqrt(x_squared) * lengths[j]
        out[j] = max(0.0, 1 - out[j] / both) if both > 0 else 1.0


@compiled
def score_to_distance(distance: int, value: float) -> float:
    return sqrt(value) if distance == EUCLIDEAN else value


@compiled
def least(scores: Floats) -> int:
    """The index of the least of some non-negative scores; a tie goes to the lowest index.

    This is `argmin`, several times faster. Non-negative doubles sort like their bits, and the
    processor compares 32-bit integers eight at a time, so the leading 32 bits go first.
    """
    bits = scores.view(np.int64)
    smallest, start, stop = _LARGEST, 0, 0
    for block in range(0, len(bits), _BLOCK):
        low, part = _LARGEST, bits[block : block + _BLOCK]
        for j in range(len(part)):
            low = min(low, np.int32(part[j] >> 32))
        if low < smallest:
            smallest, start = low, block
        if low == smallest:
            stop = block + _BLOCK

    part = bits[start:stop]
    matches = winner = np.int32(0)
    for j in range(len(part)):
        match = np.int32(part[j] >> 32) == smallest
        matches = np.int32(matches + match)
        winner = np.int32(winner + (np.int32(j) if match else 0))
    if matches > 1:  # a close call: the other bits decide
        winner = np.int32(0)
        for j in range(len(part)):
            if part[j] < part[winner]:
                winner = np.int32(j)
    return start + int(winner)


def paired(distance: str, first: Floats, second: Floats) -> Floats:
    """The distance from each row of `first` to the same row of `second`.

    >>> paired("euclidean", np.array([[1.0, 2, 3, 4]]), np.array([[5.0, 6, 7, 8]])).tolist()
    [8.0]
    """
    out = np.empty((len(first), 1))
    _pair(DISTANCES.index(distance), first.copy(), second[:, :, None].copy(), out, np.empty(1))
    return out.ravel()


@compiled
def _pair(distance: int, rows: Floats, columns: Floats, out: Floats, spare: Floats) -> None:
    for i in range(len(rows)):
        score(distance, rows[i], columns[i], out[i], spare)
        out[i, 0] = score_to_distance(distance, out[i, 0])
