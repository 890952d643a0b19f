"""Whether a map lies flat in the plane. Weights are (units, 2)."""

import numpy as np

from somviz.arrays import Bools, Floats, Ints
from somviz.engine.lattice import Lattice

_PAIRS_AT_ONCE = 200_000


def can_lie_flat(lattice: Lattice) -> bool:
    """Chains, rings and open sheets can; cylinders, tori and blocks must fold."""
    return lattice.dimensions == 1 or len(lattice.triangles) > 0


def count_folds(weights: Floats, lattice: Lattice) -> int:
    """A sheet's flipped triangles, or the crossings of a chain or ring."""
    if lattice.dimensions == 1:
        return _crossings(weights, lattice.links)
    return int(flipped(weights, lattice.triangles).sum())


def flipped(weights: Floats, triangles: Ints) -> Bools:
    """Which triangles face the other way than most. The weights may be those of many frames."""
    places = _as_complex(weights)
    left, right = _sides(*(places.take(corners, axis=-1) for corners in triangles.T))
    return np.where(left.sum(-1, keepdims=True) < right.sum(-1, keepdims=True), left, right)


def flipped_area(weights: Floats, triangles: Ints) -> float:
    """The share of the sheet's area that is flipped: large for a twist, tiny for a wrinkle."""
    a, b, c = _as_complex(weights)[triangles.T]
    areas = abs(((b - a).conj() * (c - a)).imag)
    return float(areas[flipped(weights, triangles)].sum() / (areas.sum() or 1))


def _crossings(weights: Floats, links: Ints) -> int:
    """Two links cross when each has the other's ends on opposite sides."""
    ends = _as_complex(weights)[links]
    # Sorted from left to right, a link can cross only those that begin before it ends.
    ends = np.sort(ends, axis=1)
    starts, stops = ends[ends[:, 0].argsort()].T
    count, batch = 0, max(1, _PAIRS_AT_ONCE // len(links))
    for first in range(0, len(links), batch):
        a, b = starts[first : first + batch, None], stops[first : first + batch, None]
        others = slice(first, np.searchsorted(starts.real, b.real.max(), side="right"))
        c, d = starts[others], stops[others]
        cross = (_turn(a, b, c) * _turn(a, b, d) < 0) & (_turn(c, d, a) * _turn(c, d, b) < 0)
        count += int(np.triu(cross, 1).sum())
    return count


def _as_complex(weights: Floats) -> np.ndarray:
    return np.ascontiguousarray(weights).view(complex)[..., 0]


def _turn(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> Floats:
    """+1 where a → b → c turns left, −1 where it turns right, 0 where it runs straight."""
    left, right = _sides(a, b, c)
    return 1.0 * left - right


def _sides(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> tuple[Bools, Bools]:
    u, v = b - a, c - a
    ahead, back = u.real * v.imag, u.imag * v.real
    # Units on one line, such as on data with no width, would otherwise turn by rounding alone.
    turn, rounding = ahead - back, 1e-9 * abs(ahead + back)
    return turn > rounding, turn < -rounding
