"""Neural gas (Martinetz and Schulten, 1991): Kohonen's rule, with rank in place of a lattice.

    w_j += η · exp(−rank_j / λ) · (x − w_j)

The unit nearest to the input x has rank 0, the next rank 1, and so on. λ is the radius.
"""

from math import exp, inf

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine import hebbian
from somviz.engine.compiled import compiled
from somviz.engine.distances import least, score
from somviz.engine.neighborhoods import NEGLIGIBLE
from somviz.engine.state import State, Steps

NO_LINKS = -1


def learn(state: State, steps: Steps, distance: int, max_age: int) -> Ints:
    """Take the steps, changing `state` in place. Return each one's winner."""
    winners = np.empty(len(steps.inputs), dtype=np.int32)
    links, scratch = hebbian.with_room(state.links, len(winners)), np.empty_like(state.weights[0])
    arrays = (state.weights, links, scratch, scratch.copy(), winners)
    count = _learn(steps, distance, max_age, state.links.shape[1], *arrays)
    state.links = links[:, :count]
    return winners


@compiled
def _learn(
    steps: Steps,
    distance: int,
    max_age: int,
    link_count: int,
    weights: Floats,
    links: Ints,
    scores: Floats,
    spare: Floats,
    winners: Ints,
) -> int:
    for n in range(len(winners)):
        x, rate, radius = steps.inputs[n], steps.rates[n], steps.radii[n]
        score(distance, x, weights, scores, spare)
        h, fading = 1.0, exp(-1 / radius) if radius > 0 else 0.0

        # Each round finds the nearest unit of those that are left.
        for rank in range(len(scores)):
            j = least(scores)
            scores[j] = inf
            if rank == 0:
                winners[n] = j
            elif rank == 1 and max_age != NO_LINKS:
                link_count, _ = hebbian.refresh(links, link_count, winners[n], j, max_age)
            if h < NEGLIGIBLE:
                break
            for k in range(len(x)):
                weights[k, j] += rate * h * (x[k] - weights[k, j])
            h *= fading
    return link_count
