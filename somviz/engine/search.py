"""Each input's two nearest units: the one search behind every measure and every batch pass."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.products import Products
from somviz.engine.tiles import Tiles
from somviz.lazy import lazy

# From here on, a matrix product is the quicker way.
_MANY_DIMENSIONS, _MANY_WEIGHTS = 8, 4000


class Nearest(NamedTuple):
    """One entry an input."""

    first: Ints
    second: Ints
    distance: Floats  # to the first


class Search:
    """Inputs, (rows, dimensions), arranged to be matched against many sets of weights.

    >>> search = Search(np.array([[0.0, 0.0]]), "manhattan")
    >>> search.nearest(np.array([[2.0, 2.0], [3.0, 0.0]])).first.tolist()
    [1]
    """

    def __init__(self, inputs: Floats, distance: str, like: "Search | None" = None) -> None:
        """`like` has the same inputs before they moved, and saves arranging them again."""
        self.inputs, self._distance, self._like = np.ascontiguousarray(inputs), distance, like

    def nearest(self, weights: Floats) -> Nearest:
        """Match the inputs against (units, dimensions) weights."""
        rows, dimensions = self.inputs.shape
        found = Nearest(np.empty(rows, np.intp), np.empty(rows, np.intp), np.empty(rows))
        is_large = dimensions >= _MANY_DIMENSIONS and weights.size >= _MANY_WEIGHTS
        way = self._products if is_large and self._distance == "euclidean" else self._tiles
        way.search(weights.copy(), *found)
        return found

    @lazy
    def _products(self) -> Products:
        return Products(self.inputs)

    @lazy
    def _tiles(self) -> Tiles:
        return Tiles(self.inputs, self._distance, self._like._tiles.rows if self._like else None)
