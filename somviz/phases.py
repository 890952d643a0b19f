"""The settings of a phase of training, and the numbers that stand in for those left unset."""

from typing import Annotated, Self

from pydantic import model_validator

from somviz import limits
from somviz.engine.lattice import Lattice
from somviz.engine.schedules import DECAYS, NEVER_ZERO, Phase, Schedule
from somviz.settings import OneOf, Settings, setting

# The least that an exponential or inverse decay may begin or end at.
_ABOVE_ZERO = 1e-12


class ScheduleSettings(Settings):
    decay: Annotated[str, OneOf(DECAYS)] = setting(
        "exponential",
        "Decay",
        "The path from start to end; watch the first chart. The longer the value stays high, "
        "the longer the map stays restless or stiff.",
    )
    start: float | None = None
    end: float | None = None
    stages: int = setting(4, "Stages", "How many levels the stairs have.", ge=2, le=1000)
    per_pass: bool = setting(
        False, "Hold within a pass", "Change only between one pass of the data and the next."
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name, value in (("start", self.start), ("end", self.end)):
            if self.decay in NEVER_ZERO and value is not None and value < _ABOVE_ZERO:
                raise ValueError(f"{self.decay} decay needs its {name} above 0; linear can reach 0")
        return self

    def fitted(self, start: float, end: float) -> Schedule:
        start = start if self.start is None else self.start
        end = end if self.end is None else self.end
        return Schedule(self.decay, start, end, self.stages, self.per_pass)


class RateSettings(ScheduleSettings):
    start: float | None = setting(
        None,
        "Rate η",
        "The share of the way to the input that the winner moves. Large is quick but jumpy.",
        ge=0,
        le=1,
    )
    end: float | None = setting(None, "Final η", "The rate as the phase ends.", ge=0, le=1)


class RadiusSettings(ScheduleSettings):
    start: float | None = setting(
        None,
        "Radius σ",
        "How far along the lattice the winner's pull reaches. Start at 1 and the map twists.",
        ge=0,
        le=limits.UNITS,
    )
    end: float | None = setting(
        None,
        "Final σ",
        "The radius as the phase ends. A large one keeps the map stiff and shrunken.",
        ge=0,
        le=limits.UNITS,
    )


class PhaseSettings(Settings):
    steps: int | None = setting(
        None, "Steps", "How many inputs this phase shows the map.", ge=0, le=limits.STEPS
    )
    rate: RateSettings = RateSettings()
    radius: RadiusSettings = RadiusSettings()

    def fitted(self, lattice: Lattice, is_first: bool) -> Phase:
        """Unset numbers are those of an ordering phase in the first, and of tuning after it."""
        if is_first:
            steps, rate = max(2000, 20 * lattice.units), (0.5, 0.05)
            radius = (max(1.0, lattice.diagonal / 2), 1.0)
        else:
            steps, rate, radius = min(500 * lattice.units, 100_000), (0.05, 0.01), (1.0, 0.5)
        steps = steps if self.steps is None else self.steps
        return Phase(steps, self.rate.fitted(*rate), self.radius.fitted(*radius))
