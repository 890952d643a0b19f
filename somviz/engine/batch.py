"""The batch SOM: k-means in which each input also counts for its winner's lattice neighbors.

    w_j = Σ h(d_ij, σ) · x / Σ h(d_ij, σ)

The sums run over all inputs x, and i is the winner of x. There is no rate.
"""

import numpy as np

from somviz.arrays import Floats
from somviz.engine.compiled import compiled
from somviz.engine.kmeans import gather, move_to_means
from somviz.engine.lattice import Rings
from somviz.engine.neighborhoods import NEIGHBORHOODS, spread, strengths
from somviz.engine.search import Search

# In a quotient, the faintest h decides for a unit that has no other.
_NEGLIGIBLE = 1e-200


def learn(weights: Floats, search: Search, neighborhood: int, radius: float, rings: Rings) -> None:
    """Take one pass, changing the (dimensions, units) weights in place."""
    # Inputs with the same winner have the same h, so they are added up first.
    totals = gather(weights, search)
    ring_h = strengths(NEIGHBORHOODS[neighborhood], rings.squared, radius, _NEGLIGIBLE)
    shared = np.zeros(totals.shape[::-1])
    _share(totals, ring_h, rings, int(np.count_nonzero(ring_h)), np.empty(len(totals)), shared)
    move_to_means(weights, shared.T)


@compiled
def _share(
    totals: Floats, ring_h: Floats, rings: Rings, reached: int, h: Floats, shared: Floats
) -> None:
    for winner in range(len(totals)):
        if totals[winner, -1] == 0:
            continue
        for units in spread(ring_h, rings, winner, reached, h):
            for k in range(len(shared)):
                total, row = totals[winner, k], shared[k]
                for j in units:
                    row[j] += h[j] * total
