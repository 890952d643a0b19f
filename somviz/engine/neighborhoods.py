"""Cooperation: the share h of the winner's move that a unit d away on the lattice makes."""

from math import exp, log, sqrt

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled, inlined, stretch
from somviz.engine.lattice import Rings

NEIGHBORHOODS = ("gaussian", "bubble", "triangle", "none")
GAUSSIAN, BUBBLE, TRIANGLE, NONE = range(len(NEIGHBORHOODS))

# Units with a smaller h stay put. At 1e-4 the result of a run would change.
NEGLIGIBLE = 1e-12

# The Gaussian keeps this many powers at hand.
POWERS = 16


@compiled
def fill_strengths(
    neighborhood: int, squared: Ints, radius: float, negligible: float, h: Floats, powers: Floats
) -> int:
    """Write h for each of the ascending d², while it is above 0. Return how many there are."""
    h[0] = 1.0
    if neighborhood == NONE or radius == 0:
        return 1
    if neighborhood == GAUSSIAN:
        return _gaussian(squared, radius, negligible, h, powers)
    for ring in range(1, len(squared)):
        d = sqrt(squared[ring])
        strength = (d <= radius) if neighborhood == BUBBLE else 1 - d / (radius + 1)
        if strength <= 0:
            return ring
        h[ring] = strength
    return len(squared)


@inlined
def _gaussian(squared: Ints, radius: float, negligible: float, h: Floats, powers: Floats) -> int:
    """h = exp(−d² / 2σ²).

    That is q ** d² with q = exp(−1 / 2σ²). As d² is a whole number, the next h mostly follows
    from the last by one multiplication, which is ten times quicker than exp.
    """
    width = 2 * radius * radius
    q = exp(-1 / width)
    powers[0], powers[1] = 1.0, q
    for power in range(2, POWERS):
        powers[power] = powers[power // 2] * powers[power - power // 2]
    reach = int(min(-log(negligible) * width, squared[-1]))
    strength, previous = 1.0, 0
    for ring in range(len(squared)):
        if squared[ring] > reach:
            return ring
        gap, previous = np.uint64(squared[ring] - previous), squared[ring]
        strength = strength * powers[gap] if gap < POWERS else exp(-squared[ring] / width)
        h[ring] = strength
    return len(squared)


@compiled
def spread(
    ring_h: Floats, rings: Rings, winner: int, reached: int, h: Floats
) -> tuple[range, range]:
    """Give h to the units that may lie in the first so many rings, and return those units:
    a stretch around the winner and, where the lattice wraps, what of it lies beyond an end.
    """
    units, span = len(h), rings.span[reached - 1]
    first, stop = max(0, winner - span), min(units, winner + span + 1)
    near, beyond = stretch(first, stop), stretch(0, 0)
    if rings.wraps and winner < span:
        beyond = stretch(max(stop, units + winner - span), units)
    elif rings.wraps and winner + span >= units:
        beyond = stretch(0, min(first, winner + span + 1 - units))
    ring_at = rings.ring_at[rings.origin - rings.place[winner] :]
    for j in near:
        h[j] = ring_h[ring_at[rings.place[j]]]
    for j in beyond:
        h[j] = ring_h[ring_at[rings.place[j]]]
    return near, beyond


def strengths(
    neighborhood: str, squared: Ints, radius: float, negligible: float = NEGLIGIBLE
) -> Floats:
    """h at each of the ascending squared lattice distances, of which the first is 0.

    >>> strengths("triangle", np.array([0, 1, 4, 9]), radius=1).tolist()
    [1.0, 0.5, 0.0, 0.0]
    """
    h, kind = np.zeros(len(squared)), NEIGHBORHOODS.index(neighborhood)
    fill_strengths(kind, squared, float(radius), negligible, h, np.empty(POWERS))
    return h
