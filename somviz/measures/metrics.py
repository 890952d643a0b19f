"""All the measures of one map."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.distances import paired
from somviz.engine.hebbian import Web
from somviz.engine.lattice import Lattice
from somviz.engine.search import Nearest, Search
from somviz.lazy import lazy
from somviz.measures import fit, folds


class Summary(NamedTuple):
    """The measures alone, without the map and the data that they came from."""

    quantization_error: float
    topographic_error: float | None
    dead_units: int
    win_entropy: float | None
    folds: int | None

    def as_dict(self) -> dict[str, float | None]:
        return self._asdict()


class Metrics:
    """Each measure is computed when first asked for, and is None where it has no meaning."""

    def __init__(
        self, weights: Floats, search: Search, ties: fit.Ties | None, flat: Lattice | None = None
    ) -> None:
        """`flat` is the lattice if it is meant to lie flat in the plane, so that folds count."""
        self._weights, self._search, self._ties, self._flat = weights, search, ties, flat

    @lazy
    def nearest(self) -> Nearest:
        return self._search.nearest(self._weights)

    @lazy
    def wins(self) -> Ints:
        """For how many inputs each unit is the nearest."""
        return fit.count_wins(self.nearest, len(self._weights))

    @property
    def quantization_error(self) -> float:
        return fit.quantization_error(self.nearest)

    @property
    def topographic_error(self) -> float | None:
        return fit.topographic_error(self.nearest, self._ties)

    @property
    def dead_units(self) -> int:
        return int(np.sum(self.wins == 0))

    @property
    def win_entropy(self) -> float | None:
        return fit.win_entropy(self.wins)

    @lazy
    def folds(self) -> int | None:
        return folds.count_folds(self._weights, self._flat) if self._flat else None

    @property
    def pieces(self) -> int | None:
        """How many groups the links join the units into."""
        if isinstance(self._ties, Web):
            return self._ties.pieces
        return None if self._ties is None else 1

    def summary(self) -> Summary:
        return Summary(*(getattr(self, name) for name in Summary._fields))

    def as_dict(self) -> dict[str, float | None]:
        return self.summary().as_dict()

    def __repr__(self) -> str:
        return f"Metrics({', '.join(f'{name}={x}' for name, x in self.as_dict().items())})"


def u_matrix(weights: Floats, links: Ints, distance: str) -> Floats:
    """Each unit's mean distance to its linked units.

    >>> u_matrix(np.array([[0.0], [1], [4]]), np.array([[0, 1], [1, 2]]), "euclidean").tolist()
    [1.0, 2.0, 3.0]
    """
    lengths = paired(distance, weights[links[:, 0]], weights[links[:, 1]])
    total = np.bincount(links.ravel(), weights=lengths.repeat(2), minlength=len(weights))
    return total / np.maximum(1, np.bincount(links.ravel(), minlength=len(weights)))
