"""What every kind of model has, and what the rest of somviz may ask of it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import field_validator, model_validator

from somviz import limits
from somviz.arrays import Floats, Ints
from somviz.data.checks import Rows, frozen_rows
from somviz.engine.distances import DISTANCES
from somviz.engine.lattice import Lattice
from somviz.engine.schedules import Phase
from somviz.engine.starts import STARTS
from somviz.engine.state import State, Steps
from somviz.feed import Feed
from somviz.phases import PhaseSettings, Usual
from somviz.settings import OneOf, Settings, setting

# Takes the steps, changing the state in place. Unless they are passes, it returns their winners.
Learner = Callable[[State, Steps], Ints | None]
# The names and captions of a run's single steps, of its eventful part, and of its quiet end.
Story = dict[str, str]
Start = Annotated[str, OneOf(STARTS)] | Rows


def phases_setting(*usual: PhaseSettings) -> Any:
    about = "Training runs through these in turn."
    return setting(usual, "Phases", about, min_length=1, max_length=limits.PHASES)


def start_setting(usual: str) -> Any:
    about = (
        "Where the weights begin. With a wide radius it hardly matters; without, it decides all."
    )
    return setting(usual, "Start", about)


class ModelSettings(Settings):
    title: ClassVar[str]
    schedules: ClassVar[tuple[str, ...]] = ("rate", "radius")  # those that it goes by
    is_batch: ClassVar[bool] = False  # whether a step is a whole pass of the data

    kind: str
    distance: Annotated[str, OneOf(DISTANCES)] = setting(
        "euclidean",
        "Distance",
        "How nearness to an input is measured. Turn on the Voronoi layer to see it. "
        "Cosine sees only the direction from the origin.",
    )
    start: Start = start_setting("random")
    phases: tuple[PhaseSettings, ...] = phases_setting(PhaseSettings())
    tolerance: float | None = setting(
        None, "Tolerance", "Stop once no weight moves further than this over a pass.", ge=0
    )

    if TYPE_CHECKING:  # a setting in some kinds, and the lattice's size in others

        @property
        def units(self) -> int: ...

    @abstractmethod
    def usual(self, phase: int) -> Usual:
        """The numbers that stand in for those left unset."""

    @abstractmethod
    def learner(self, feed: Feed) -> Learner: ...

    @property
    @abstractmethod
    def story(self) -> Story: ...

    @classmethod
    def sized(cls, units: int) -> dict[str, Any]:
        """The settings for as nearly that many units as can be."""
        return {"units": units}

    def begin(self, weights: Floats) -> State:
        return State(weights)

    def build_lattice(self) -> Lattice | None:
        return None

    @property
    def first_units(self) -> int:
        return self.units

    @property
    def grows(self) -> bool:
        return self.first_units < self.units

    @property
    def steps_to_grow(self) -> int:
        return 0

    @property
    def has_neighborhood(self) -> bool:
        return "radius" in self.schedules

    @property
    def learns_links(self) -> bool:
        return False

    @property
    def step_name(self) -> str:
        return "pass" if self.is_batch else "step"

    @property
    def steps(self) -> int:
        return sum(phase.steps for phase in self.fitted_phases())

    def fitted_phases(self) -> tuple[Phase, ...]:
        return tuple(phase.fitted(self.usual(n)) for n, phase in enumerate(self.phases))

    def phase_name(self, index: int) -> str:
        if len(self.phases) == 2 and "radius" in self.schedules:
            return ("ordering phase", "tuning phase")[index]
        return "single phase" if len(self.phases) == 1 else f"phase {index + 1}"

    def check_work(self, steps: int, rows: int, dimensions: int) -> None:
        size = {"units": self.units, "dimensions": dimensions}
        if self.start == "spread":
            limits.check_work(limits.WORK, inputs_to_spread_over=min(rows, 2 * self.units), **size)
        if self.is_batch:
            limits.check_work(limits.PASSES, passes=steps)
            limits.check_work(limits.BATCH_WORK, passes=steps, inputs=max(rows, self.units), **size)
            return
        limits.check_work(limits.STEPS, steps=steps)
        limits.check_work(limits.WORK, steps=steps, **size)

    @field_validator("start", mode="before")
    @classmethod
    def _check_start(cls, start: Any) -> str | Rows:
        if not isinstance(start, str):
            return frozen_rows(start, "start")
        if start not in STARTS:
            raise ValueError(f"should be rows of weights or one of {', '.join(STARTS)}")
        return start

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not isinstance(self.start, str):
            self.check_first_units(len(self.start), "start")
        for n, phase in enumerate(self.phases):
            for name in {"rate", "radius"} - set(self.schedules):
                if getattr(phase, name).model_dump(exclude_defaults=True):
                    raise ValueError(f"phases.{n}.{name} is set, but {self.kind} has no {name}")
        return self

    def check_first_units(self, rows: int, name: str) -> None:
        if rows != self.first_units:
            holder = "lattice has" if self.build_lattice() else "model begins with"
            raise ValueError(f"{name} has {rows} rows, but the {holder} {self.first_units} units")
