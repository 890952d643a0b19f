"""Everything that decides a run. Each setting's range, default and help text stand here, once.

A number left as None is fitted to the map and the data. Stored experiments keep it unset, so the
formulas that fit it belong to the version and may not change without a new one.
"""

from functools import lru_cache
from math import prod
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from somviz import limits
from somviz.data.checks import LARGEST, as_rows
from somviz.data.datasets import DATASETS
from somviz.data.scaling import SCALINGS
from somviz.engine.conscience import COUNTS
from somviz.engine.distances import DISTANCES
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.engine.orders import ORDERS
from somviz.engine.schedules import Phase
from somviz.engine.starts import STARTS
from somviz.phases import PhaseSettings
from somviz.settings import OneOf, Settings, setting
from somviz.tables.options import Reading

Rows = tuple[tuple[float, ...], ...]


_lattice = lru_cache(maxsize=16)(Lattice)  # the runs of a sweep share its tables


def _frozen_rows(values: Any, name: str) -> Rows:
    return tuple(map(tuple, as_rows(values, name).tolist()))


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

    @field_validator("rows", mode="before")
    @classmethod
    def _check_rows(cls, rows: Any) -> Rows:
        return _frozen_rows(rows, "rows")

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


class LatticeSettings(Settings):
    shape: tuple[Annotated[int, Field(ge=1)], ...] = setting(
        (10, 10),
        "Lattice",
        "How the units are linked. A chain must wind to cover a flat shape; a sheet can lie flat.",
        min_length=1,
        max_length=3,
    )
    cells: Annotated[str, OneOf(("square", "hex"))] = setting(
        "square", "Cells", "A square cell links a unit to four others, a hexagonal one to six."
    )
    wrap: tuple[bool, ...] | None = setting(
        None,
        "Wrap",
        "Join an axis's ends: a chain becomes a ring, a sheet a cylinder or a torus.",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.units > limits.UNITS:
            size = " × ".join(map(str, self.shape))
            raise ValueError(f"a shape of {size} is over the limit of {limits.UNITS:,} units")
        if self.wrap is not None and len(self.wrap) != len(self.shape):
            raise ValueError(f"wrap needs one entry for each of the shape's {len(self.shape)} axes")
        if self.cells == "hex" and len(self.shape) != 2:
            raise ValueError("hex cells need a shape of two axes")
        if self.cells == "hex" and self.wraps[0] and self.shape[0] % 2:
            raise ValueError("hex cells need an even number of rows where the rows wrap")
        return self

    @property
    def units(self) -> int:
        return prod(self.shape)

    @property
    def wraps(self) -> tuple[bool, ...]:
        return self.wrap or (False,) * len(self.shape)

    def build(self) -> Lattice:
        return _lattice(self.shape, self.wraps, hexagonal=self.cells == "hex")


class ConscienceSettings(Settings):
    counts: Annotated[str, OneOf(COUNTS)] = setting(
        "chosen",
        "Counts wins of",
        "Whose wins the conscience counts: the unit that it chose to learn, "
        "or, as in the lecture notes, the nearest unit.",
    )
    beta: float | None = setting(
        None, "β", "How quickly the win frequencies follow the latest wins.", ge=0, le=1
    )
    gamma: float | None = setting(
        None,
        "γ",
        "How strongly frequent winners are held back. The largest bias is γ/m, a distance.",
        ge=0,
        le=LARGEST,
    )

    def fitted(self, units: int, longest_side: float) -> tuple[float, float]:
        """β and γ."""
        beta = 0.02 / units if self.beta is None else self.beta
        return beta, 2 * units * longest_side if self.gamma is None else self.gamma


class FadingSettings(Settings):
    until: float = setting(
        0.6, "Lasts for", "The share of all steps after which the data is itself.", ge=0.01, le=1
    )


class SproutingSettings(FadingSettings):
    center: Annotated[str, OneOf(("mean", "origin"))] = setting(
        "mean", "Sprouts from", "The origin, as in the lecture notes, suits only data around it."
    )


class NoiseSettings(FadingSettings):
    amplitude: float | None = setting(
        None, "Amplitude", "The most that is added or taken away at first.", ge=0, le=LARGEST
    )


class SomSettings(Settings):
    kind: Literal["som"] = "som"
    lattice: LatticeSettings = LatticeSettings()
    distance: Annotated[str, OneOf(DISTANCES)] = setting(
        "euclidean",
        "Distance",
        "How nearness to an input is measured. Turn on the Voronoi layer to see it. "
        "Cosine sees only the direction from the origin.",
    )
    neighborhood: Annotated[str, OneOf(NEIGHBORHOODS)] = setting(
        "gaussian",
        "Neighborhood",
        "How the winner's pull h fades along the lattice; the lattice key shows it. "
        "With none, the winner learns alone and no order arises.",
    )
    start: Annotated[str, OneOf(STARTS)] | Rows = setting(
        "random",
        "Start",
        "Where the weights begin. With a wide radius it hardly matters; without, it decides all.",
    )
    normalize: bool = setting(
        False, "Keep at length 1", "Bring inputs and weights to length 1, so only angles count."
    )
    phases: tuple[PhaseSettings, ...] = setting(
        (PhaseSettings(), PhaseSettings()),
        "Phases",
        "Training runs through these in turn: first ordering, then tuning.",
        min_length=1,
        max_length=limits.PHASES,
    )
    tolerance: float | None = setting(
        None, "Tolerance", "Stop once no weight moves further than this over a pass.", ge=0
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

    @field_validator("start", mode="before")
    @classmethod
    def _check_start(cls, start: Any) -> str | Rows:
        if not isinstance(start, str):
            return _frozen_rows(start, "start")
        if start not in STARTS:
            raise ValueError(f"should be rows of weights or one of {', '.join(STARTS)}")
        return start

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not isinstance(self.start, str) and len(self.start) != self.lattice.units:
            units = self.lattice.units
            raise ValueError(f"start has {len(self.start)} rows, but the lattice has {units} units")
        return self

    def phase_name(self, index: int) -> str:
        if len(self.phases) == 2:
            return ("ordering phase", "tuning phase")[index]
        return "single phase" if len(self.phases) == 1 else f"phase {index + 1}"

    def fitted_phases(self) -> tuple[Phase, ...]:
        lattice = self.lattice.build()
        return tuple(phase.fitted(lattice, i == 0) for i, phase in enumerate(self.phases))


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
    model: SomSettings = SomSettings()

    @field_validator("version")
    @classmethod
    def _check_version(cls, version: int) -> int:
        if version != 1:
            raise ValueError(f"this somviz reads version 1; {version} may need a newer somviz")
        return version

    @model_validator(mode="after")
    def _check_work(self) -> Self:
        # An array passed to `train` may have other dimensions, and is checked again there.
        dimensions = len(self.data.rows[0]) if self.data.rows else 2
        steps = sum(phase.steps for phase in self.model.fitted_phases())
        limits.check_work(steps, self.model.lattice.units, dimensions)
        return self

    def size(self, data_shape: tuple[int, ...] | None = None) -> tuple[int, int]:
        """What a run costs: its steps plus its inputs, times its units × dimensions."""
        units, rows = self.model.lattice.units, self.data.rows
        own = (len(rows), len(rows[0])) if rows else (self.data.fitted_points(units), 2)
        inputs, dimensions = data_shape or own
        return sum(phase.steps for phase in self.model.fitted_phases()) + inputs, units * dimensions
