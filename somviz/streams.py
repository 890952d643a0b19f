"""Random numbers that depend on nothing but a seed, a purpose and a position."""

from enum import IntEnum
from math import prod

import numpy as np

from somviz.arrays import Floats


class Purpose(IntEnum):
    """Each purpose has a stream of its own, so one setting never disturbs another."""

    DATA = 0
    START = 1
    ORDER = 2
    NOISE = 3


class Stream:
    """An endless row of random numbers that can be entered at any position.

    Everything derives from uniform draws, because NumPy may change how its other
    distributions use the bits, and a stored link must keep giving the same run.

    >>> whole = Stream(0, Purpose.ORDER).uniform(5)
    >>> bool(Stream(0, Purpose.ORDER, skip=4).uniform(1)[0] == whole[4])
    True
    """

    def __init__(self, seed: int, purpose: Purpose, skip: int = 0) -> None:
        self._generator = np.random.Generator(np.random.PCG64([seed, purpose]).advance(skip))

    def uniform(self, *shape: int) -> Floats:
        """Draw the next numbers, evenly from [0, 1)."""
        return self._generator.random(shape)

    def normal(self, *shape: int) -> Floats:
        """Draw standard normal numbers by the Box-Muller transform."""
        length, turn = self.uniform(prod(shape), 2).T
        return (np.sqrt(-2 * np.log1p(-length)) * np.cos(2 * np.pi * turn)).reshape(shape)
