"""Neural gas, in which a unit's neighbors are whichever units are nearest to the input."""

from functools import partial
from typing import ClassVar, Literal

from somviz import limits
from somviz.engine import neural_gas
from somviz.engine.distances import DISTANCES
from somviz.feed import Feed
from somviz.models.base import Learner, Story, phases_setting
from somviz.models.gases import Gas
from somviz.phases import PhaseSettings, ScheduleSettings, Usual
from somviz.settings import setting


class RankRadius(ScheduleSettings):
    start: float | None = setting(
        None,
        "Radius λ",
        "About how many of the nearest units an input pulls. Near 0, the winner learns alone.",
        ge=0,
        le=limits.UNITS,
    )
    end: float | None = setting(
        None, "Final λ", "The radius as the phase ends.", ge=0, le=limits.UNITS
    )


class GasPhase(PhaseSettings):
    radius: RankRadius = RankRadius()  # type: ignore[assignment]


class NeuralGas(Gas):
    title: ClassVar = "Neural gas"

    kind: Literal["neural_gas"]
    phases: tuple[GasPhase, ...] = phases_setting(GasPhase())
    links: bool = setting(
        True,
        "Hebbian links",
        "Link the two units nearest to each input. The links trace the data's shape, "
        "and play no part in the learning.",
    )

    def usual(self, phase: int) -> Usual:
        steps = min(max(4000, 200 * self.units), 100_000)
        if phase == 0:
            return Usual(steps, (0.5, 0.005), (max(1.0, self.units / 10), 0.01))
        return Usual(steps, (0.005, 0.005), (0.01, 0.01))

    def learner(self, feed: Feed) -> Learner:
        max_age = self.max_age if self.links else neural_gas.NO_LINKS
        return partial(neural_gas.learn, distance=DISTANCES.index(self.distance), max_age=max_age)

    @property
    def learns_links(self) -> bool:
        return self.links

    @property
    def story(self) -> Story:
        linked = " The two nearest are linked." * self.links
        return {
            "First steps": "Each input pulls the nearest unit most, the second nearest less, "
            f"and so on by rank.{linked}",
            "Spreading": "With no lattice to hold them, the units are free to follow the inputs.",
            "Tuning": "Now the winner moves almost alone."
            + " Links that no input renews age away." * self.links,
        }
