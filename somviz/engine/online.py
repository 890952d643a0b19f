"""Kohonen's rule, one input at a time: compete, cooperate, adapt.

    w_j += η · h(d_ij, σ) · (x − w_j)

x is the input, i the winner, d_ij the distance on the lattice, η the rate and σ the radius.
This one loop serves single steps, frames and whole runs.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled
from somviz.engine.conscience import NO_CONSCIENCE, choose
from somviz.engine.distances import least, score
from somviz.engine.lattice import Rings
from somviz.engine.neighborhoods import NEGLIGIBLE, POWERS, fill_strengths, spread
from somviz.engine.state import State, Steps


class Rule(NamedTuple):
    """The settings that hold for a whole run."""

    distance: int
    neighborhood: int
    normalize: bool = False
    counts: int = NO_CONSCIENCE
    beta: float = 0.0
    gamma: float = 0.0


def learn(state: State, steps: Steps, rule: Rule, rings: Rings) -> Ints:
    """Take the steps, changing `state` in place. Return the unit that learned at each."""
    room = np.zeros(2 * len(state.frequencies) + POWERS + len(rings.squared))
    winners = np.empty(len(steps.inputs), dtype=np.int32)
    _learn(state.weights, state.frequencies, steps, rule, rings, room, winners)
    return winners


@compiled
def _learn(
    weights: Floats,
    frequencies: Floats,
    steps: Steps,
    rule: Rule,
    rings: Rings,
    room: Floats,
    winners: Ints,
) -> None:
    m = len(frequencies)  # compiled code creates no arrays, so it divides up the room it is given
    scores, h, powers, ring_h = room[:m], room[m : 2 * m], room[-POWERS:], room[2 * m : -POWERS]
    reached = 0
    for n in range(len(winners)):
        x, rate, radius = steps.inputs[n], steps.rates[n], steps.radii[n]

        # Compete: the nearest unit wins, unless a conscience overrules it.
        score(rule.distance, x, weights, scores, h)
        if rule.counts == NO_CONSCIENCE:
            winner = least(scores)
        else:
            winner = choose(rule.counts, rule.beta, rule.gamma, rule.distance, scores, frequencies)
        winners[n] = winner

        # Cooperate: the winner shares its win with the units around it on the lattice.
        before = reached
        reached = fill_strengths(
            rule.neighborhood, rings.squared, radius, NEGLIGIBLE, ring_h, powers
        )
        for ring in range(reached, before):  # the rings that a shrinking radius has let go
            ring_h[ring] = 0.0
        moving = spread(ring_h, rings, winner, rings.span[reached - 1], h)

        # Adapt: each of them moves toward the input.
        _adapt(weights, x, rate, h, moving)
        if rule.normalize:
            _normalize(weights, moving)


@compiled
def _adapt(weights: Floats, x: Floats, rate: float, h: Floats, moving: range) -> None:
    for k in range(len(x)):
        xk, w = x[k], weights[k]
        for j in moving:
            w[j] += rate * h[j] * (xk - w[j])


@compiled
def _normalize(weights: Floats, moving: range) -> None:
    """Bring the weights back to length 1."""
    for j in moving:
        squared_length = 0.0
        for k in range(len(weights)):
            squared_length += weights[k, j] ** 2
        if squared_length > 0:
            for k in range(len(weights)):
                weights[k, j] /= sqrt(squared_length)
