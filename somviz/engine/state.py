"""What every model remembers, and what it is given to learn from."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints


def _unused() -> Floats:
    return np.empty(0)


@dataclass
class State:
    """All that a model carries from one step to the next. What it has no use for is empty."""

    weights: Floats  # (dimensions, units)
    frequencies: Floats = field(default_factory=_unused)  # how often each unit has won lately
    # (3, links): the two units and the age of each link that a gas has learned
    links: Ints = field(default_factory=lambda: np.empty((3, 0), dtype=np.int32))
    ledger: Floats = field(default_factory=_unused)  # (3, units): see `growing_gas`

    def copy(self) -> "State":
        return State(*(array.copy() if array.size else array for array in vars(self).values()))


class Steps(NamedTuple):
    """What each of some consecutive steps brings."""

    inputs: Floats  # (steps, dimensions)
    rates: Floats  # (steps,)
    radii: Floats  # (steps,)
    first: int = 0  # how many steps came before these

    def part(self, start: int, stop: int) -> "Steps":
        """Both ends count from the beginning of the run."""
        own = slice(start - self.first, stop - self.first)
        return Steps(self.inputs[own], self.rates[own], self.radii[own], start)
