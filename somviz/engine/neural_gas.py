"""Neural gas (Martinetz and Schulten, 1991): Kohonen's rule, with rank in place of a lattice.

    w_j += η · exp(−rank_j / λ) · (x − w_j)

The unit nearest to the input x has rank 0, the next rank 1, and so on. λ is the radius.
"""

from math import exp, log
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine import hebbian
from somviz.engine.compiled import compiled
from somviz.engine.distances import score
from somviz.engine.neighborhoods import NEGLIGIBLE
from somviz.engine.ranking import rank
from somviz.engine.state import State, Steps

NO_LINKS = -1


class _Room(NamedTuple):
    scores: Floats
    spare: Floats
    order: Ints
    buckets: Ints


def learn(state: State, steps: Steps, distance: int, max_age: int) -> Ints:
    """Take the steps, changing `state` in place. Return each one's winner."""
    winners = np.empty(len(steps.inputs), dtype=np.int32)
    links, units = hebbian.with_room(state.links, len(winners)), state.weights.shape[1]
    order, buckets = np.empty(units, np.uint32), np.empty(4 * units, np.uint32)
    room, count = _Room(np.empty(units), np.empty(units), order, buckets), state.links.shape[1]
    count = _learn(state.weights, links, count, steps, distance, max_age, room, winners)
    state.links = links[:, :count]
    return winners


@compiled
def _learn(
    weights: Floats,
    links: Ints,
    link_count: int,
    steps: Steps,
    distance: int,
    max_age: int,
    room: _Room,
    winners: Ints,
) -> int:
    scores, spare, order, buckets = room
    for n in range(len(winners)):
        x, rate, radius = steps.inputs[n], steps.rates[n], steps.radii[n]
        # Only the ranks whose h is not negligible are needed, and the second for its link.
        ranks = int(min(len(scores), 2 - log(NEGLIGIBLE) * radius))
        score(distance, x, weights, scores, spare)
        rank(scores, ranks, order, buckets)
        winner, second = order[0], order[1]
        winners[n] = winner
        if max_age != NO_LINKS:
            link_count, _ = hebbian.refresh(links, link_count, winner, second, max_age)

        h, fading = 1.0, exp(-1 / radius) if radius > 0 else 0.0
        for j in order[:ranks]:
            if h < NEGLIGIBLE:
                break
            for k in range(len(x)):
                weights[k, j] += rate * h * (x[k] - weights[k, j])
            h *= fading
    return link_count
