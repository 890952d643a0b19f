"""The two nearest units in many dimensions, where a matrix product beats any pruning.

|x − w|² = |x|² − 2·x·w + |w|² loses digits, so it only draws up a shortlist. Exact distances
decide among the units on that.
"""

from math import inf, sqrt

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled
from somviz.engine.distances import least

_PAIRS_AT_ONCE = 250_000  # of inputs and units
_ROUNDING = 1e-12  # of |x|² + |w|², with a wide margin


class Products:
    def __init__(self, inputs: Floats) -> None:
        self._inputs, self._mean = inputs, inputs.mean(axis=0)
        self._centered = inputs - self._mean
        self._squares = np.einsum("nk,nk->n", self._centered, self._centered)

    def search(self, weights: Floats, first: Ints, second: Ints, to_first: Floats) -> None:
        """Fill the last three, by Euclidean distance."""
        centered = weights - self._mean
        squares, factors = np.einsum("jk,jk->j", centered, centered), -2 * centered.T
        size = _PAIRS_AT_ONCE // len(weights) + 1
        room = np.empty((min(size, len(first)), len(weights)))
        for start in range(0, len(first), size):
            rows = slice(start, start + size)
            products = np.matmul(self._centered[rows], factors, out=room[: len(first[rows])])
            found = first[rows], second[rows], to_first[rows]
            _decide(self._inputs[rows], weights, products, self._squares[rows], squares, *found)


@compiled
def _decide(
    inputs: Floats,
    weights: Floats,
    products: Floats,
    input_squares: Floats,
    unit_squares: Floats,
    first: Ints,
    second: Ints,
    to_first: Floats,
) -> None:
    largest = unit_squares[unit_squares.argmax()]
    for n in range(len(inputs)):
        rough, margin = products[n], _ROUNDING * (input_squares[n] + largest)
        for j in range(len(rough)):
            rough[j] = abs(input_squares[n] + rough[j] + unit_squares[j])
        best = next_best = inf
        first[n] = second[n] = 0
        for _ in range(len(rough)):
            j = least(rough)
            if rough[j] > next_best + margin:
                break
            rough[j], exact = inf, 0.0
            for k in range(inputs.shape[1]):
                exact += (inputs[n, k] - weights[j, k]) ** 2
            if (exact, j) < (best, first[n]):
                best, next_best, first[n], second[n] = exact, best, j, first[n]
            elif (exact, j) < (next_best, second[n]):
                next_best, second[n] = exact, j
        to_first[n] = sqrt(best)
