"""Kohonen's rule, one input at a time: compete, cooperate, adapt.

    w_j += η · h(d_ij, σ) · (x − w_j)

x is the input, i the winner, d_ij the distance on the lattice, η the rate and σ the radius.
This one loop serves single steps, frames and whole runs.
"""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import aligned, compiled, stretch
from somviz.engine.conscience import NO_CONSCIENCE, choose
from somviz.engine.distances import COSINE, least, measure_lengths, score, score_angles
from somviz.engine.lattice import Rings
from somviz.engine.neighborhoods import GAUSSIAN, NEGLIGIBLE, POWERS, fill_strengths, spread
from somviz.engine.sheets import spread_gaussian
from somviz.engine.state import State, Steps

_MANY_COLUMNS, _WIDE = 16, 1.5  # from so many, and such a radius, the shortcut for sheets pays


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
    state.weights, winners = aligned(state.weights), np.empty(len(steps.inputs), dtype=np.int32)
    room = aligned(np.zeros(5 * len(state.frequencies) + POWERS + len(rings.squared)))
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
    scores, h, lengths, bell = room[:m], room[m : 2 * m], room[2 * m : 3 * m], room[3 * m : 5 * m]
    ring_h, powers = room[5 * m : -POWERS], room[-POWERS:]
    if rule.distance == COSINE:  # from here on, only the units that move are measured again
        measure_lengths(weights, stretch(0, m), lengths)
    reached = 0
    for n in range(len(winners)):
        x, rate, radius = steps.inputs[n], steps.rates[n], steps.radii[n]

        # Compete: the nearest unit wins, unless a conscience overrules it.
        if rule.distance == COSINE:
            score_angles(x, weights, lengths, scores)
        else:
            score(rule.distance, x, weights, scores, h)
        if rule.counts == NO_CONSCIENCE:
            winner = least(scores)
        else:
            winner = choose(rule.counts, rule.beta, rule.gamma, rule.distance, scores, frequencies)
        winners[n] = winner

        # Cooperate: the winner shares its win with the units around it on the lattice.
        if rule.neighborhood == GAUSSIAN and rings.columns >= _MANY_COLUMNS and radius > _WIDE:
            near, beyond = spread_gaussian(rings.columns, winner, radius, h, bell)
        else:
            before = reached
            reached = fill_strengths(
                rule.neighborhood, rings.squared, radius, NEGLIGIBLE, ring_h, powers
            )
            for ring in range(reached, before):  # the rings that a shrinking radius has let go
                ring_h[ring] = 0.0
            near, beyond = spread(ring_h, rings, winner, reached, h)

        # Adapt: each of them moves toward the input.
        _adapt(weights, x, rate, h, near, rule, lengths)
        if len(beyond):
            _adapt(weights, x, rate, h, beyond, rule, lengths)


@compiled
def _adapt(
    weights: Floats, x: Floats, rate: float, h: Floats, moving: range, rule: Rule, lengths: Floats
) -> None:
    for k in range(len(x)):
        xk, w = x[k], weights[k]
        for j in moving:
            w[j] += rate * h[j] * (xk - w[j])
    if rule.normalize:
        measure_lengths(weights, moving, lengths)
        for k in range(len(x)):
            for j in moving:
                weights[k, j] /= lengths[j] if lengths[j] > 0 else 1.0
    if rule.distance == COSINE:
        measure_lengths(weights, moving, lengths)
