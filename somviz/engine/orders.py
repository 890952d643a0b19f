"""Which row of the data is the input at each step. Any range of steps can be asked for."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from somviz.arrays import Ints
from somviz.streams import Purpose, Stream


def random(seed: int, rows: int, steps: range) -> Ints:
    """Any row at any step."""
    draws = Stream(seed, Purpose.ORDER, skip=steps.start).uniform(len(steps))
    return (draws * rows).astype(np.intp)


def shuffled(seed: int, rows: int, steps: range) -> Ints:
    """Every row once a pass, shuffled anew each time."""
    first, into = divmod(steps.start, rows)
    return _passes(seed, rows, first, -(-steps.stop // rows))[into : into + len(steps)]


@lru_cache(maxsize=4)  # a long pass is asked for piece by piece
def _passes(seed: int, rows: int, first: int, stop: int) -> Ints:
    draws = Stream(seed, Purpose.ORDER, skip=first * rows).uniform(stop - first, rows)
    return draws.argsort(axis=1).ravel()


def given(_seed: int, rows: int, steps: range) -> Ints:
    """Top to bottom, again and again.

    >>> given(0, 3, range(2, 7)).tolist()
    [2, 0, 1, 2, 0]
    """
    return np.arange(steps.start, steps.stop) % rows


ORDERS: dict[str, Callable[[int, int, range], Ints]] = {
    order.__name__: order for order in (random, shuffled, given)
}
