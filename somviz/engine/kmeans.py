"""k-means, by Lloyd's rule: each pass moves every unit to the mean of the inputs that it wins."""

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled
from somviz.engine.search import Search


def learn(weights: Floats, search: Search) -> None:
    """Take one pass, changing the (dimensions, units) weights in place."""
    move_to_means(weights, gather(weights, search))


def gather(weights: Floats, search: Search) -> Floats:
    """(units, dimensions + 1): the sum of the inputs that each unit wins, and then their number."""
    totals = np.zeros((weights.shape[1], len(weights) + 1))
    _add_up(search.inputs, search.nearest(weights.T).first, totals)
    return totals


def move_to_means(weights: Floats, totals: Floats) -> None:
    """A unit with nothing to its name stays put."""
    sums, amounts = totals.T[:-1], totals.T[-1]
    np.divide(sums, amounts, out=weights, where=amounts > 0)


@compiled
def _add_up(inputs: Floats, winners: Ints, totals: Floats) -> None:
    for n in range(len(inputs)):
        x, total = inputs[n], totals[winners[n]]
        for k in range(len(x)):
            total[k] += x[k]
        total[len(x)] += 1
