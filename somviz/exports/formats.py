"""Every kind of file that a run can be saved as, by its suffix."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from somviz.exports import recipes, stills
from somviz.exports.page import page
from somviz.measures.metrics import Summary
from somviz.player.views import Viewing
from somviz.run import Run, train
from somviz.tables.writing import to_csv
from somviz.uses import prototypes_csv, rows_csv


class Format(NamedTuple):
    title: str
    write: Callable[[Run, int, Viewing], bytes]  # given a step and a view, which not all need


def _recorded(run: Run) -> Run:
    if len(run.frames) > 1:
        return run
    return train(run.experiment, data=run.training.own_data, weights=run.training.own_weights)


def _curves_csv(run: Run) -> bytes:
    """At each frame: the latest step's rate and radius, and the measures on all the data."""
    values = run.training.schedules(np.maximum(0.0, np.array(run.frames) - 1))
    has = [name in run.experiment.model.schedules for name in ("rate", "radius")]
    schedules = np.where(has, values.T, np.array(None)).tolist()
    each = zip(run.frames, schedules, strict=True)
    rows = ([step, *values, *run.metrics_at(step).summary()] for step, values in each)
    return to_csv(["step", "rate", "radius", *Summary._fields], rows)


FORMATS = {
    ".html": Format("Web page with the player", lambda run, _, view: page(_recorded(run), view)),
    ".gif": Format("GIF for slides", lambda run, *_: stills.gif(_recorded(run))),
    ".png": Format("This moment, PNG", lambda run, step, _: stills.png(run, step)),
    ".svg": Format("This moment, SVG", lambda run, step, _: stills.svg(run, step)),
    ".rows.csv": Format("Rows with their units, CSV", lambda run, *_: rows_csv(run)),
    ".curves.csv": Format("Curves, CSV", lambda run, *_: _curves_csv(_recorded(run))),
    ".csv": Format("Final weights, CSV", lambda run, *_: prototypes_csv(run)),
    ".json": Format("The experiment, JSON", lambda run, *_: recipes.experiment_json(run)),
    ".py": Format("Python that repeats it", lambda run, *_: recipes.python_lines(run)),
}


def format_of(name: str) -> Format:
    for suffix, found in FORMATS.items():
        if name.lower().endswith(suffix):
            return found
    raise ValueError(f"{name} should end in one of {', '.join(FORMATS)}")
