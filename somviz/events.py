"""Interference: what someone does to a run after so many of its steps."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from somviz import limits
from somviz.data.checks import LARGEST
from somviz.engine.schedules import Override, Schedule
from somviz.models.base import ModelSettings
from somviz.phases import ABOVE_ZERO
from somviz.settings import OneOf, Settings

_FIELDS = {
    "move": {"unit", "place"},
    "remove": {"place", "reach"},
    "rate": {"value"},
    "radius": {"value"},
}


class Event(Settings):
    """Move a unit to a place, remove the data within reach of one, or set the rate or the radius.

    A place is in the data's own units, and a reach in scaled ones.
    """

    step: int = Field(ge=0, le=limits.STEPS)
    kind: Annotated[str, OneOf(_FIELDS)]
    unit: int | None = Field(None, ge=0)
    place: tuple[Annotated[float, Field(ge=-LARGEST, le=LARGEST)], ...] | None = None
    reach: float | None = Field(None, gt=0)
    value: float | None = Field(None, ge=0, le=limits.UNITS)
    hold: bool = False  # else the value falls back to where the schedule would have ended

    @model_validator(mode="after")
    def _check(self) -> Self:
        needed = _FIELDS[self.kind]
        given = set(self.model_dump(exclude_defaults=True)) - {"step", "kind"}
        if given - ({"hold"} if "value" in needed else set()) != needed:
            raise ValueError(f"a {self.kind} event takes {' and '.join(sorted(needed))}, no more")
        if self.kind == "rate" and (self.value or 0) > 1:
            raise ValueError(f"a rate is at most 1, not {self.value:g}")
        return self

    def check(self, model: ModelSettings, path: str) -> None:
        if self.value is not None and self.kind not in model.schedules:
            raise ValueError(f"{path}: {model.kind} has no {self.kind}")
        self.check_unit(model.units, path)

    def check_unit(self, units: int, path: str) -> None:
        if self.unit is not None and self.unit >= units:
            raise ValueError(f"{path}: moves a unit that a map of {units} does not have; undo it")

    def override(self, planned: int, final: float) -> Override:
        """For a rate or a radius whose schedule ends at `final`, after the `planned` steps."""
        value = self.value or 0.0
        falling = "exponential" if min(value, final) >= ABOVE_ZERO else "linear"
        decay = "constant" if self.hold else falling
        steps = steps_with([self], planned) - self.step
        return Override(int(self.kind == "radius"), self.step, steps, Schedule(decay, value, final))

    @property
    def sentence(self) -> str:
        if self.unit is not None:
            return f"Unit {self.unit + 1} was moved."
        if self.value is None:
            return "A patch of data was removed."
        then = "held at" if self.hold else "set to"
        return f"The {self.kind} was {then} {self.value:g}{', and decays again' * (not self.hold)}."


def steps_with(events: Sequence[Event], planned: int) -> int:
    """A run goes on after an event for at least a quarter of its planned steps."""
    return max([planned, *(event.step + max(1, planned // 4) for event in events)])
