"""Kohonen's self-organizing map, which learns one input at a time."""

from functools import partial
from typing import ClassVar, Literal

import numpy as np

from somviz.arrays import Floats
from somviz.engine import online
from somviz.engine.conscience import COUNTS
from somviz.engine.distances import DISTANCES
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.engine.state import State
from somviz.feed import Feed
from somviz.models.base import Learner, Story, phases_setting
from somviz.models.lattices import OnLattice
from somviz.models.remedies import ConscienceSettings, NoiseSettings, SproutingSettings
from somviz.phases import PhaseSettings, Usual
from somviz.settings import setting

_TOGETHER = {
    "First steps": "Each input pulls its nearest unit, the winner, and the winner's lattice "
    "neighbors toward it.",
    "Unfolding": "Lattice neighbors move together as the map spreads out. Its order, or its "
    "twist, is decided here.",
    "Tuning": "Ever smaller moves settle each unit amid the inputs that it wins. The overall "
    "order seldom changes now.",
}
_ALONE = {
    "First steps": "Each input pulls only its winner toward it. No other unit moves.",
    "Spreading": "Winners move one by one into the data. A unit that never wins never moves.",
    "Tuning": "Each unit settles amid the inputs that it wins.",
}


class Som(OnLattice):
    title: ClassVar = "SOM"

    kind: Literal["som"] = "som"
    phases: tuple[PhaseSettings, ...] = phases_setting(PhaseSettings(), PhaseSettings())
    normalize: bool = setting(
        False, "Keep at length 1", "Bring inputs and weights to length 1, so only angles count."
    )
    conscience: ConscienceSettings | None = setting(
        None,
        "Conscience",
        "Handicap units that win too often. Watch the shares of wins level out at 1/m.",
    )
    sprouting: SproutingSettings | None = setting(
        None, "Sprouting", "Start all units at one point, and let the data grow out of it."
    )
    noise: NoiseSettings | None = setting(
        None, "Noise", "Scatter the inputs at first, so that far-off units win some too."
    )

    def usual(self, phase: int) -> Usual:
        if phase == 0:
            return Usual(max(2000, 20 * self.units), (0.5, 0.05), (self.wide_radius, 1.0))
        return Usual(min(500 * self.units, 100_000), (0.05, 0.01), (1.0, 0.5))

    def begin(self, weights: Floats) -> State:
        return State(weights, np.full(self.units, 1 / self.units))

    def learner(self, feed: Feed) -> Learner:
        return partial(online.learn, rule=self.rule(feed), rings=self.lattice.build().rings)

    def rule(self, feed: Feed) -> online.Rule:
        kinds = DISTANCES.index(self.distance), NEIGHBORHOODS.index(self.neighborhood)
        if self.conscience is None:
            return online.Rule(*kinds, self.normalize)
        side = 1.0 if self.distance == "cosine" else feed.longest_side
        counts = COUNTS.index(self.conscience.counts)
        return online.Rule(
            *kinds, self.normalize, counts, *self.conscience.fitted(self.units, side)
        )

    @property
    def story(self) -> Story:
        return _TOGETHER if self.has_neighborhood else _ALONE
