"""One step of the online loop, with every number that goes into it."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.engine.conscience import NEAREST, NO_CONSCIENCE
from somviz.engine.distances import DISTANCES, paired
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import NEIGHBORHOODS, strengths
from somviz.engine.online import Rule, learn
from somviz.engine.state import State, Steps


class Step(NamedTuple):
    """The arrays have one entry, or row, a unit."""

    x: Floats
    rate: float
    radius: float
    distances: Floats
    nearest: int
    frequencies: Floats | None  # those that the conscience went by, if there is one
    biases: Floats | None
    winner: int  # the unit that learns
    lattice_distances: Floats
    h: Floats
    before: Floats
    after: Floats

    @property
    def scores(self) -> Floats:
        """What the units competed on: D − b."""
        return self.distances if self.biases is None else self.distances - self.biases


def take_step(
    state: State, x: Floats, rate: float, radius: float, rule: Rule, lattice: Lattice
) -> Step:
    """Let the real loop take the step, changing `state` in place, and note what it saw."""
    old = state.copy()
    one = Steps(np.array([x]), np.array([rate], dtype=float), np.array([radius], dtype=float))
    winner = int(learn(state, one, rule, lattice.rings)[0])

    before = old.weights.T
    distances = paired(DISTANCES[rule.distance], np.broadcast_to(x, before.shape), before)
    nearest, frequencies, biases = winner, None, None
    if rule.counts != NO_CONSCIENCE:
        nearest = int(distances.argmin())
        frequencies = (state if rule.counts == NEAREST else old).frequencies.copy()
        biases = rule.gamma * (1 / lattice.units - frequencies)
    squared = lattice.squared_distance(winner, np.arange(lattice.units))
    rings, ring_of = np.unique(squared, return_inverse=True)
    return Step(
        x=x,
        rate=rate,
        radius=radius,
        distances=distances,
        nearest=nearest,
        frequencies=frequencies,
        biases=biases,
        winner=winner,
        lattice_distances=np.sqrt(squared),
        h=strengths(NEIGHBORHOODS[rule.neighborhood], rings, radius)[ring_of],
        before=before,
        after=state.weights.T.copy(),
    )
