"""Put units in order of their scores, as far as the order is needed."""

from math import inf

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled, inlined
from somviz.engine.distances import least

_FEW = 12  # so many are found sooner one by one


@compiled
def rank(scores: Floats, wanted: int, order: Ints, room: Ints) -> None:
    """Begin `order` with the units of the `wanted` least scores, as a stable `argsort` would.

    The scores, which are not negative, are used up. `room` has four places for each.

    >>> order = np.zeros(4, dtype=np.uint32)
    >>> rank(np.array([7.0, 2, 9, 2]), 3, order, np.empty(16, dtype=np.uint32))
    >>> order[:3].tolist()
    [1, 3, 0]
    """
    if wanted <= _FEW:
        for place in range(wanted):
            order[place] = least(scores)
            scores[order[place]] = inf
        return
    # Once they are dealt into buckets, few units are out of place: insertion finishes the job.
    for place in range(_deal(scores.view(np.int64), wanted, order, room)):
        unit, gap = order[place], place
        while gap > 0 and scores[order[gap - 1]] > scores[unit]:
            order[gap] = order[gap - 1]
            gap -= 1
        order[gap] = unit


@inlined
def _deal(bits: Ints, wanted: int, order: Ints, room: Ints) -> int:
    """Fill `order` bucket by bucket, until it holds the wanted units. Return how many it holds.

    A double's bits grow like its logarithm, so the buckets are finest where the scores are least.
    """
    bucket_of, places = room[: len(bits)], room[len(bits) :]
    high = shift = 0
    for j in range(len(bits)):
        high = max(high, bits[j])
    low = high
    for j in range(len(bits)):
        low = min(low, bits[j] if bits[j] else high)  # a score of 0 would stretch the scale
    while (high - low) >> shift >= len(places):
        shift += 1
    for j in range(len(bits)):
        bucket_of[j] = max(0, bits[j] - low) >> shift

    for bucket in range(len(places)):
        places[bucket] = 0
    for j in range(len(bits)):
        places[bucket_of[j]] += 1
    dealt = buckets = 0
    while dealt < wanted:  # from each bucket's size to its first place
        places[buckets], dealt = dealt, dealt + places[buckets]
        buckets += 1
    for j in range(len(bits)):
        if bucket_of[j] < buckets:
            order[places[bucket_of[j]]] = j
            places[bucket_of[j]] += 1
    return dealt
