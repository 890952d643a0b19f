"""Numbers, vectors and formulas, as a student would write them."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

import numpy as np

from somviz.arrays import Floats

_WRITTEN_OUT = 4  # the most dimensions for which arithmetic is shown term by term


def number(value: float, places: int = 4, noise: float = 1e-12) -> str:
    """Rounded as on paper. What is too small for the places is given as a power of ten.

    >>> [number(x) for x in (0.5, -0.00125, 3e-7, 1e-17)]
    ['0.5', '−0.0013', '3.0e−7', '0']
    """
    if abs(value) <= noise:
        return "0"
    if not 10.0**-places <= abs(value) < 1e9:
        return f"{Decimal(float(value)):.1e}".replace("-", "−").replace("+", "")
    rounded = Decimal(f"{value:.14g}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return f"{rounded.normalize():f}".replace("-", "−")


def vector(values: Floats, places: int = 4) -> str:
    written = [number(value, places) for value in values[:10]]
    return f"({', '.join(written)}{', …' * (len(values) > 10)})"


def listing(indices: Iterable[int], noun: str) -> str:
    """Indices as the screen counts them, from 1.

    >>> listing([0, 2, 3], "unit"), listing([4], "unit"), listing([], "unit")
    ('units 1, 3 and 4', 'unit 5', 'no unit')
    """
    *others, last = [str(index + 1) for index in indices] or [""]
    if not others:
        return f"{noun} {last}" if last else f"no {noun}"
    return f"{noun}s {', '.join(others)} and {last}"


def distance_arithmetic(distance: str, x: Floats, w: Floats, places: int = 4) -> str:
    """The sum that gives D(x, w), without its result.

    >>> distance_arithmetic("manhattan", np.array([1.0, 0]), np.array([0.5, -2]))
    '|1 − 0.5| + |0 + 2|'
    """
    if distance == "cosine":
        lengths = " · ".join(number(float(np.linalg.norm(v)), places) for v in (x, w))
        return (
            _less(1, float(x @ w), places) + f" / ({lengths})" if x.any() and w.any() else "1 − 0"
        )
    opening, closing = ("|", "|") if distance == "manhattan" else ("(", ")²")
    pairs = zip(x[:_WRITTEN_OUT], w, strict=False)
    terms = " + ".join(f"{opening}{_less(a, b, places)}{closing}" for a, b in pairs)
    terms += " + …" * (len(x) > _WRITTEN_OUT)
    return terms if distance == "manhattan" else f"√({terms})"


def _less(first: float, second: float, places: int) -> str:
    return f"{number(first, places)} {'+' if second < 0 else '−'} {number(abs(second), places)}"
