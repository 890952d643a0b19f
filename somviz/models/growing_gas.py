"""Growing neural gas, which adds units and learns links at a rate that never decays."""

from functools import partial
from math import inf
from typing import ClassVar, Literal

from somviz import limits
from somviz.arrays import Floats
from somviz.engine import growing_gas
from somviz.engine.distances import DISTANCES
from somviz.engine.state import State
from somviz.feed import Feed
from somviz.models.base import Learner, Start, Story, start_setting
from somviz.models.gases import Gas
from somviz.phases import Usual
from somviz.settings import Settings, setting


class UtilitySettings(Settings):
    threshold: float = setting(
        3,
        "Threshold",
        "The least useful unit goes when the worst error is over this many times its utility.",
        ge=0,
        le=1e6,
    )


class GrowingGas(Gas):
    title: ClassVar = "Growing gas"
    schedules: ClassVar = ("rate",)

    kind: Literal["growing_gas"]
    start: Start = start_setting("samples")
    neighbor_rate: float = setting(
        0.0006, "Neighbors' rate", "The rate of the units linked to the winner.", ge=0, le=1
    )
    interval: int = setting(
        300,
        "New unit every",
        "The steps from one new unit to the next. With too few, the others have no time to adapt.",
        ge=1,
        le=limits.STEPS,
    )
    fading: float = setting(
        0.0005, "Errors fade by", "The share of its error that a unit loses each step.", ge=0, le=1
    )
    utility: UtilitySettings | None = setting(
        None,
        "Utility",
        "Remove units that would hardly be missed. Watch those that moving data leaves behind.",
    )

    def usual(self, phase: int) -> Usual:
        return Usual(min(max(3000, 4 * self.interval * self.units // 3), 400_000), (0.05, None))

    def begin(self, weights: Floats) -> State:
        return growing_gas.begin(weights)

    def learner(self, feed: Feed) -> Learner:
        rule = growing_gas.Rule(
            distance=DISTANCES.index(self.distance),
            most_units=self.units,
            neighbor_rate=self.neighbor_rate,
            max_age=self.max_age,
            interval=self.interval,
            fading=self.fading,
            threshold=float(self.utility.threshold) if self.utility else inf,
        )
        return partial(growing_gas.learn, rule=rule)

    @property
    def first_units(self) -> int:
        return 2

    @property
    def steps_to_grow(self) -> int:
        return (self.units - self.first_units) * self.interval

    @property
    def learns_links(self) -> bool:
        return True

    @property
    def story(self) -> Story:
        return {
            "First steps": "The gas begins with two units. Each input pulls the nearer one.",
            "Growing": f"Every {self.interval:,} steps a new unit comes in where the error is "
            "worst. Links that no input renews age away.",
            "Settling": "There has been time for every unit to come in. They never quite rest.",
        }
