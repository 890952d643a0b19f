"""A measure against one or two numeric settings, over several seeds."""

from itertools import product
from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field

from somviz import limits
from somviz.arrays import Floats
from somviz.data.table import Table
from somviz.experiment import Experiment
from somviz.knobs import Knob, find_knob, knobs_of, turn, with_same_data
from somviz.links import View, to_link
from somviz.outcome import is_twisted
from somviz.run import Progress, Run
from somviz.settings import OneOf
from somviz.studies.seeds import reseeded
from somviz.sweeps import digest_runs
from somviz.tables.writing import to_csv

MEASURES = {
    "twisted": "Share twisted",
    "quantization_error": "Quantization error",
    "topographic_error": "Topographic error",
    "dead_units": "Dead units",
    "win_entropy": "Win entropy",
    "folds": "Folds",
}
MOST_VALUES, MOST_SEEDS = 16, 20

Measured = dict[str, float | None]


def measures_of(experiment: Experiment) -> list[str]:
    """Those that can have a meaning for its model."""
    model = experiment.model
    if model.build_lattice():
        return list(MEASURES)
    moot = {"twisted", "folds"} | (set() if model.learns_links else {"topographic_error"})
    return [name for name in MEASURES if name not in moot]


class Axis(NamedTuple):
    name: str
    knob: Knob
    values: list[float]
    is_geometric: bool


class ParameterMap(View):
    x: str = "model.phases.0.radius.start"
    x_from: float = 0.5
    x_to: float = 8
    x_count: int = Field(8, ge=2, le=MOST_VALUES)
    y: str = "model.phases.0.rate.start"  # or "none"
    y_from: float = 0.02
    y_to: float = 0.9
    y_count: int = Field(8, ge=2, le=MOST_VALUES)
    spacing: Annotated[str, OneOf(("by_factors", "even"))] = "by_factors"
    seeds: int = Field(5, ge=1, le=MOST_SEEDS)
    measure: Annotated[str, OneOf(MEASURES)] = "twisted"

    def check(self, experiment: Experiment) -> None:
        axes = self.axes(experiment)
        for end in (0, -1):
            turn(experiment, [(axis.knob, axis.values[end]) for axis in axes])

    def suited(self, experiment: Experiment) -> Self:
        knobs, model = knobs_of(experiment), experiment.model
        is_moot = self.measure not in measures_of(experiment)
        fields: dict[str, object] = {"measure": "quantization_error"} if is_moot else {}
        if {self.x, self.y} <= {"none", *knobs}:
            return self.model_copy(update=fields)
        second = "model.interval" if model.grows else "model.phases.0.steps"
        names = ("side" if "side" in knobs else "model.units", second)
        for letter, name in zip("xy", names, strict=True):
            first, last = knobs[name].span
            fields |= {letter: name, f"{letter}_from": first, f"{letter}_to": last}
        return self.model_copy(update=fields)

    def axes(self, experiment: Experiment) -> list[Axis]:
        if self.x == self.y:
            raise ValueError("x and y are the same setting; pick two different ones")
        return [self._axis(experiment, letter) for letter in ("x" if self.y == "none" else "xy")]

    def _axis(self, experiment: Experiment, letter: str) -> Axis:
        ends = ("", "_from", "_to", "_count")
        name, first, last, count = (getattr(self, letter + end) for end in ends)
        if (knob := find_knob(experiment, name, letter)).choices:
            raise ValueError(f"{letter}: {knob.title} is not a number")
        is_geometric = self.spacing == "by_factors" and min(first, last) > 0
        spaced = (np.geomspace if is_geometric else np.linspace)(first, last, count).tolist()
        # Round numbers read well, and each is the very value that its run uses.
        rounded = [first, *(float(f"{value:.3g}") for value in spaced[1:-1]), last]
        inside = (value for value in rounded if min(first, last) <= value <= max(first, last))
        values = sorted({round(value) if knob.is_whole else value for value in inside})
        return Axis(name, knob, values, is_geometric)


class Results(NamedTuple):
    axes: list[Axis]
    experiments: list[Experiment]  # by x, then by y, then by seed
    measured: list[Measured]

    def grid(self, measure: str) -> Floats:
        """(x values, y values if any, seeds), with NaN where the measure has no meaning."""
        values = np.array([each[measure] for each in self.measured], dtype=float)
        return values.reshape(*(len(axis.values) for axis in self.axes), -1)

    def as_csv(self) -> bytes:
        """A row a run."""
        cells = list(product(*(axis.values for axis in self.axes)))
        seeds = len(self.measured) // len(cells)
        rows = (
            [
                *cells[n // seeds],
                experiment.seed,
                *map(self.measured[n].get, MEASURES),
                to_link(experiment),
            ]
            for n, experiment in enumerate(self.experiments)
        )
        return to_csv([*(axis.name for axis in self.axes), "seed", *MEASURES, "link"], rows)


def explore(
    base: Experiment,
    settings: ParameterMap,
    data: Table | None = None,
    progress: Progress | None = None,
) -> Results:
    axes = settings.axes(base)
    cells = product(*([(axis.knob, value) for value in axis.values] for axis in axes))
    variants = with_same_data([turn(base, cell) for cell in cells], [axis.name for axis in axes])
    limits.check_sweep([variant.size() for variant in variants] * settings.seeds)
    experiments = [each for variant in variants for each in reseeded(variant, settings.seeds)]
    return Results(
        axes, experiments, digest_runs(experiments, _measure, data=data, progress=progress)
    )


def _measure(run: Run) -> Measured:
    twisted = is_twisted(run)
    return run.metrics.as_dict() | {"twisted": None if twisted is None else int(twisted)}
