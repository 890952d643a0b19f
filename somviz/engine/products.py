"""The two nearest units in many dimensions, where a matrix product beats any pruning.

|x − w|² = |x|² − 2·x·w + |w|² is quick in single precision, but rough. Less its worst error, it
says how near a unit might be. Only those that might be near enough are then measured exactly.
"""

from math import inf, sqrt

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.compiled import compiled
from somviz.engine.distances import least

_PAIRS_AT_ONCE = 500_000  # of inputs and units
_FAR = 1e15  # times the data's size; the error allowed for such a unit dwarfs any product


class Products:
    def __init__(self, inputs: Floats) -> None:
        self._inputs, self._mean = inputs, inputs.mean(axis=0)
        centered = inputs - self._mean
        self._size = max(centered.max(), -centered.min(), 1e-100)
        self._rough = np.divide(centered, self._size, out=np.empty(inputs.shape, np.float32))
        self._squares = self._least_squares(centered)

    def search(self, weights: Floats, first: Ints, second: Ints, to_first: Floats) -> None:
        """Fill the last three, by Euclidean distance."""
        centered = weights - self._mean
        factors = (centered.T / self._size).clip(-_FAR, _FAR).astype(np.float32)
        squares, bounds = self._least_squares(centered), np.empty(len(weights))
        count = _PAIRS_AT_ONCE // len(weights) + 1
        room = np.empty((min(count, len(first)), len(weights)), np.float32)
        for start in range(0, len(first), count):
            rows = slice(start, start + count)
            products = np.matmul(self._rough[rows], factors, out=room[: len(first[rows])])
            inputs = self._inputs[rows], self._squares[rows], products, 2 * self._size**2
            _decide(*inputs, weights, squares, bounds, first[rows], second[rows], to_first[rows])

    def _least_squares(self, rows: Floats) -> Floats:
        """Squared lengths, less their part of what rounding could do to a product."""
        error = (rows.shape[1] + 4) * float(np.finfo(np.float32).eps)
        return (1 - error) * np.einsum("nk,nk->n", rows, rows) - 1e-30 * self._size**2


@compiled
def _decide(
    inputs: Floats,
    input_squares: Floats,
    products: Floats,
    scale: float,
    weights: Floats,
    unit_squares: Floats,
    bounds: Floats,
    first: Ints,
    second: Ints,
    to_first: Floats,
) -> None:
    for n in range(len(inputs)):
        x, own, row = inputs[n], input_squares[n], products[n]
        for j in range(len(bounds)):
            bound = own - scale * row[j] + unit_squares[j]
            bounds[j] = bound if bound > 0 else 0.0
        best = next_best = inf
        first[n] = second[n] = 0
        for _ in range(len(bounds)):
            j = least(bounds)
            if bounds[j] > next_best:
                break
            bounds[j], exact = inf, _squared_distance(x, weights[j])
            if (exact, j) < (best, first[n]):
                best, next_best, first[n], second[n] = exact, best, j, first[n]
            elif (exact, j) < (next_best, second[n]):
                next_best, second[n] = exact, j
        to_first[n] = sqrt(best)


@compiled
def _squared_distance(x: Floats, w: Floats) -> float:
    """In two sums, so that one addition need not wait for the last."""
    even, odd = 0.0, (x[-1] - w[-1]) ** 2 if len(x) % 2 else 0.0
    for k in range(len(x) // 2):
        even += (x[2 * k] - w[2 * k]) ** 2
        odd += (x[2 * k + 1] - w[2 * k + 1]) ** 2
    return even + odd
