"""Two to six runs that differ only in chosen settings."""

from typing import NamedTuple, Self

import numpy as np
from pydantic import field_validator

from somviz.experiment import DataSettings, Experiment
from somviz.knobs import find_knob, knobs_of, turn, with_same_data
from somviz.links import View
from somviz.models.kinds import MODELS
from somviz.paths import change, spell
from somviz.presets import PRESETS

MOST_RUNS, MOST_KNOBS = 6, 3
_MODELS = ";".join(MODELS)
SETTLED = 0.1  # how near its final value an error must stay, as a share of that


class Comparison(View):
    vary: str = "model.neighborhood"  # names of knobs, with commas between
    values: str = "gaussian;bubble;triangle;none"  # for each run, a value for each knob

    @field_validator("values")
    @classmethod
    def _check_runs(cls, values: str) -> str:
        if not 2 <= values.count(";") + 1 <= MOST_RUNS:
            raise ValueError(f"should have 2 to {MOST_RUNS} runs, with semicolons between")
        return values

    @property
    def names(self) -> list[str]:
        return self.vary.split(",")

    @property
    def table(self) -> list[list[str]]:
        return [row.split(",") for row in self.values.split(";")]

    def check(self, experiment: Experiment) -> None:
        self.variants(experiment)

    def suited(self, experiment: Experiment) -> Self:
        applies = set(self.names) <= set(knobs_of(experiment))
        return self if applies else type(self)(vary="model", values=_MODELS)

    def variants(self, base: Experiment) -> list[tuple[str, Experiment]]:
        """Each run's title and experiment."""
        if len(set(self.names)) < len(self.names) or len(self.names) > MOST_KNOBS:
            raise ValueError(f"vary: should name up to {MOST_KNOBS} different settings")
        knobs = [find_knob(base, name, "vary") for name in self.names]
        if any(len(row) != len(knobs) for row in self.table):
            raise ValueError(f"values: each run needs {len(knobs)}, with commas between")
        settings = [list(zip(knobs, row, strict=True)) for row in self.table]
        experiments = with_same_data([turn(base, values) for values in settings], self.names)
        titles = (
            "; ".join(f"{knob.title}: {spell(value)}" for knob, value in values)
            for values in settings
        )
        return list(zip(titles, experiments, strict=True))


class Ready(NamedTuple):
    experiment: Experiment
    comparison: Comparison


RACE = change(
    PRESETS["dead_units"], {"model.phases.0.steps": 50_000, "model.phases.0.radius.end": 0.1}
)
_REMEDIES = "none;sprouting;noise;neighborhood;conscience_nearest;conscience_chosen"
_DECAYS = "constant;linear;exponential;inverse;stairs"

READY = {
    "Neighborhoods": Ready(Experiment(), Comparison()),
    "Five decays": Ready(Experiment(), Comparison(vary="decay", values=_DECAYS)),
    "Chain or sheet": Ready(Experiment(), Comparison(vary="lattice", values="chain;sheet")),
    "Dead-unit race": Ready(RACE, Comparison(vary="remedy", values=_REMEDIES)),
    "Five models": Ready(
        Experiment(data=DataSettings(name="two_rings")), Comparison(vary="model", values=_MODELS)
    ),
}


def settling_step(steps: list[int], errors: list[float]) -> int | None:
    """The first of the steps from which the error stays near its final value.

    None if it comes that near only at the very end.

    >>> settling_step([0, 10, 20, 30, 40], [5, 1.05, 2, 1.08, 1])
    30
    >>> settling_step([0, 10, 20], [5, 2, 1])
    """
    away = np.flatnonzero(abs(np.array(errors) - errors[-1]) > SETTLED * errors[-1])
    if not len(away):
        return steps[0]
    return steps[away[-1] + 1] if away[-1] + 2 < len(steps) else None
