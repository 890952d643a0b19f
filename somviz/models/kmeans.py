"""k-means: the batch rule with no lattice and no neighborhood."""

from typing import ClassVar, Literal

from somviz import limits
from somviz.engine import kmeans
from somviz.feed import Feed
from somviz.models.base import Learner, ModelSettings, Start, Story, phases_setting, start_setting
from somviz.phases import Passes, Usual
from somviz.settings import setting


class KMeans(ModelSettings):
    title: ClassVar = "k-means"
    schedules: ClassVar = ()
    is_batch: ClassVar = True

    kind: Literal["kmeans"]
    start: Start = start_setting("spread")
    phases: tuple[Passes, ...] = phases_setting(Passes())
    units: int = setting(
        100, "Units", "The k of k-means: how many clusters to find.", ge=1, le=limits.UNITS
    )

    def usual(self, phase: int) -> Usual:
        return Usual(30)

    def learner(self, feed: Feed) -> Learner:
        return lambda state, steps: kmeans.learn(state.weights, feed.search_at(steps.first))

    @property
    def story(self) -> Story:
        return {
            "Start": "No pass has been made.",
            "Spreading": "In each pass, every unit jumps to the mean of the inputs that it wins, "
            "and the borders between the units move with them.",
            "Settling": "Fewer and fewer inputs change their unit. Once none does, nothing moves.",
        }
