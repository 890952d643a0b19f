"""Everything that decides a run. A setting's range, default and help text are on its field.

A number left as None is fitted to the map and the data. Stored experiments keep it unset, so the
formulas that fit it belong to the version and may not change without a new one.
"""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from somviz import limits
from somviz.data.checks import Rows, frozen_rows
from somviz.data.datasets import DATASETS
from somviz.data.scaling import SCALINGS
from somviz.engine.motions import MOTIONS
from somviz.engine.orders import ORDERS
from somviz.events import Event, steps_with
from somviz.models.kinds import MODELS, Model, kind_named
from somviz.models.som import Som
from somviz.settings import OneOf, Settings, setting
from somviz.tables.options import Reading


class FileSettings(Reading):
    """An outside file, named by its hash, and how to read it. The data itself is not here."""

    digest: str = Field("", pattern="^([0-9a-f]{16})?$")
    kind: Annotated[str, OneOf(("table", "silhouette", "photo"))] = "table"


class DataSettings(Settings):
    name: Annotated[str, OneOf(DATASETS)] = setting(
        "square", "Data", "The inputs that the map learns, shown as gray dots."
    )
    rows: Rows | None = setting(None, "Rows", "Inputs given inline, in place of a dataset.")
    file: FileSettings | None = None
    points: int | None = setting(
        None,
        "Points",
        "How many inputs to draw from the shape. With fewer inputs than units, some must die.",
        ge=1,
        le=limits.POINTS,
    )
    scaling: Annotated[str, OneOf(("auto", *SCALINGS))] = setting(
        "auto",
        "Scaling",
        "Unscaled, the column with the largest numbers decides who wins. "
        "Auto standardizes a table of measurements and leaves a shape as it is.",
    )
    order: Annotated[str, OneOf(ORDERS)] = setting(
        "random",
        "Order",
        "Random draws any input at each step. Shuffled and given show each once a pass.",
    )
    motion: Annotated[str, OneOf(("still", *MOTIONS))] = setting(
        "still",
        "Motion",
        "The data drifts away, jumps away at half time, or makes half a turn. "
        "Watch which units follow, and which are left behind.",
    )

    @field_validator("rows", mode="before")
    @classmethod
    def _check_rows(cls, rows: Any) -> Rows:
        return frozen_rows(rows, "rows")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.rows and self.file:
            raise ValueError("has both rows and a file; give one")
        return self

    @property
    def is_drawn_anew(self) -> bool:
        """Whether the inputs are a sample of a shape, as many as `points` says."""
        return not (self.rows or self.file or DATASETS[self.name].is_fixed)

    def fitted_points(self, units: int) -> int:
        return self.points or max(2000, 10 * units)


class Experiment(Settings):
    """A frozen, validated description of a run. The same experiment gives the same run.

    >>> Experiment(model={"lattice": {"shape": [20, 20]}}).model.fitted_phases()[0].steps
    8000
    """

    version: int = 1
    seed: int = setting(
        0, "Seed", "Decides the data, the start, the order and the noise.", ge=0, le=2**32 - 1
    )
    data: DataSettings = DataSettings()
    model: Model = Som()
    events: tuple[Event, ...] = Field((), max_length=limits.EVENTS)

    @field_validator("version")
    @classmethod
    def _check_version(cls, version: int) -> int:
        if version != 1:
            raise ValueError(f"this somviz reads version 1; {version} may need a newer somviz")
        return version

    @field_validator("model", mode="before")
    @classmethod
    def _pick_kind(cls, model: Any) -> Any:
        """Picked by hand, so that a message names a setting by its plain path."""
        if isinstance(model, tuple(MODELS.values())):
            return model
        name = model.get("kind") if isinstance(model, dict) else None
        return kind_named(name or "som").model_validate(model)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for index, event in enumerate(self.events):
            event.check(self.model, f"events.{index}")
        if not self.data.file:  # it is checked in training, as is an array passed to `train`
            self.model.check_work(self.steps, *self._data_shape)
        return self

    @property
    def steps(self) -> int:
        """Those of the phases, and any more that it takes to see what an event does."""
        return steps_with(self.events, self.model.steps)

    def size(self, data_shape: tuple[int, ...] | None = None) -> tuple[int, int]:
        """What a run costs: the inputs that it learns or measures, times its units × dimensions."""
        rows, dimensions = data_shape or self._data_shape
        learned = self.steps * (rows if self.model.is_batch else 1)
        return learned + rows, self.model.units * dimensions

    @property
    def _data_shape(self) -> tuple[int, int]:
        if rows := self.data.rows:
            return len(rows), len(rows[0])
        if self.data.file:
            return 1, 1  # at least
        return DATASETS[self.data.name].shape(self.data.fitted_points(self.model.units))
