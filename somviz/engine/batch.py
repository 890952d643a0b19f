"""The batch SOM: k-means in which each input also counts for its winner's lattice neighbors.

    w_j = Σ h(d_ij, σ) · x / Σ h(d_ij, σ)

The sums run over all inputs x, and i is the winner of x. There is no rate.
"""

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled
from somviz.engine.kmeans import gather, move_to_means
from somviz.engine.lattice import Rings
from somviz.engine.neighborhoods import NEIGHBORHOODS, spread, strengths
from somviz.engine.search import Search

# In a quotient, the faintest h decides for a unit that has no other.
_NEGLIGIBLE = 1e-200
_PAIRS_AT_ONCE = 250_000  # of winners and units


def learn(weights: Floats, search: Search, neighborhood: int, radius: float, rings: Rings) -> None:
    """Take one pass, changing the (dimensions, units) weights in place."""
    # Inputs with the same winner have the same h, so they are added up first.
    totals = gather(weights, search)
    ring_h = strengths(NEIGHBORHOODS[neighborhood], rings.squared, radius, _NEGLIGIBLE)
    reached, winners = int(np.count_nonzero(ring_h)), np.flatnonzero(totals[:, -1])
    shared = np.zeros_like(totals)
    for some in np.array_split(winners, len(winners) * len(totals) // _PAIRS_AT_ONCE + 1):
        h = np.zeros((len(some), len(totals)))
        _spread_each(ring_h, rings, some, reached, h)
        shared += h.T @ totals[some]
    move_to_means(weights, shared)


@compiled
def _spread_each(ring_h: Floats, rings: Rings, winners: Ints, reached: int, h: Floats) -> None:
    for n in range(len(winners)):
        spread(ring_h, rings, winners[n], reached, h[n])
