"""The settings of a phase of training, and the numbers that stand in for those left unset."""

from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from somviz import limits
from somviz.engine.schedules import DECAYS, NEVER_ZERO, Phase, Schedule
from somviz.settings import OneOf, Settings, setting

# The least that an exponential or inverse decay may begin or end at.
ABOVE_ZERO = 1e-12


class Usual(NamedTuple):
    """A model's own numbers for a phase. Each pair is a start and an end; None stays level."""

    steps: int
    rate: tuple[float, float | None] = (0.0, None)
    radius: tuple[float, float | None] = (0.0, None)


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
            if self.decay in NEVER_ZERO and value is not None and value < ABOVE_ZERO:
                raise ValueError(f"{self.decay} decay needs its {name} above 0; linear can reach 0")
        return self

    def fitted(self, start: float, end: float | None) -> Schedule:
        start = start if self.start is None else self.start
        end = end if self.end is None else self.end
        if end is None:
            return Schedule(self.decay if start else "constant", start, start)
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

    def fitted(self, usual: Usual) -> Phase:
        steps = usual.steps if self.steps is None else self.steps
        return Phase(steps, self.rate.fitted(*usual.rate), self.radius.fitted(*usual.radius))


class Passes(PhaseSettings):
    """A phase of a batch model."""

    steps: int | None = setting(
        None, "Passes", "How many times this phase goes through all the data.", ge=0
    )
