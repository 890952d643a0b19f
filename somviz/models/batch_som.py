"""The self-organizing map that learns from all inputs at once."""

from typing import ClassVar, Literal

from somviz.engine import batch
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.engine.state import State, Steps
from somviz.feed import Feed
from somviz.models.base import Learner, Start, Story, phases_setting, start_setting
from somviz.models.lattices import OnLattice
from somviz.phases import Passes, Usual


class BatchSom(OnLattice):
    title: ClassVar = "Batch SOM"
    schedules: ClassVar = ("radius",)
    is_batch: ClassVar = True

    kind: Literal["batch_som"]
    start: Start = start_setting("samples")
    phases: tuple[Passes, ...] = phases_setting(Passes(), Passes())

    def usual(self, phase: int) -> Usual:
        if phase == 0:
            return Usual(30, radius=(self.wide_radius, 1.0))
        return Usual(10, radius=(1.0, 0.5))

    def learner(self, feed: Feed) -> Learner:
        neighborhood, rings = NEIGHBORHOODS.index(self.neighborhood), self.lattice.build().rings

        def learn(state: State, steps: Steps) -> None:
            search = feed.search_at(steps.first)
            batch.learn(state.weights, search, neighborhood, steps.radii[0], rings)

        return learn

    @property
    def story(self) -> Story:
        whose = "it and its lattice neighbors win" if self.has_neighborhood else "it wins"
        return {
            "Start": "No pass has been made.",
            "Unfolding" if self.has_neighborhood else "Spreading": "In each pass, every unit "
            f"jumps to the mean of the inputs that {whose}. There is no rate.",
            "Tuning": "Each unit now follows its own inputs, much as in k-means.",
        }
