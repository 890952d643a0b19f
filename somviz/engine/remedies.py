"""Two remedies for dead units that disguise the inputs at first, and then fade away."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats

_FIRST_SIZE = 0.01


class Sprouting(NamedTuple):
    """Shrink the data onto the point where all units start, and let it grow back."""

    center: Floats
    steps: float

    def size(self, steps: Floats) -> Floats:
        """s, from 0.01 up to 1."""
        return np.interp(steps, [0, self.steps], [_FIRST_SIZE, 1])

    def apply(self, inputs: Floats, steps: Floats) -> Floats:
        """x becomes c + s · (x − c)."""
        size = self.size(steps)[:, None]
        return np.where(size < 1, self.center + size * (inputs - self.center), inputs)


class Noise(NamedTuple):
    """Scatter the inputs so widely that every unit is nearest to some."""

    amplitude: float
    steps: float

    def size(self, steps: Floats) -> Floats:
        """The most that is added or taken away, from `amplitude` down to 0."""
        return np.interp(steps, [0, self.steps], [self.amplitude, 0])

    def apply(self, inputs: Floats, steps: Floats, uniform: Floats) -> Floats:
        """Add the noise, given one draw from [0, 1) for each number of each input."""
        return inputs + self.size(steps)[:, None] * (2 * uniform - 1)
