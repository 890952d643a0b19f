"""Train several experiments on one timeline, and pack them for `web/player/gallery.js`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from somviz.data.table import Table
from somviz.experiment import Experiment
from somviz.figures import curves
from somviz.figures.colors import DISTINCT, LETTERS
from somviz.frames import fitted_count, plan_frames
from somviz.links import to_link
from somviz.player.measuring import measure_frames
from somviz.player.pack import Packing, pack
from somviz.player.views import Viewing
from somviz.run import Progress, Run
from somviz.studies.comparison import settling_step
from somviz.sweeps import digest_runs
from somviz.training import Training


class Compared(NamedTuple):
    runs: list[Run]
    settled: list[int]  # the step by which each run's quantization error has settled
    packed: bytes


def compare(
    variants: Sequence[tuple[str, Experiment]],
    data: Table | None = None,
    progress: Progress | None = None,
) -> Compared:
    """The longest run sets the timeline. The others hold still once they have ended."""
    titles, experiments = zip(*variants, strict=True)
    trainings = [Training(experiment, data) for experiment in experiments]
    count = fitted_count(sum(training.start.weights.size for training in trainings))
    steps = plan_frames(max(trainings, key=lambda training: training.steps), count)

    def digest(run: Run) -> tuple[Run, Packing]:
        return run, pack(run, measure_frames(run, alone=True), Viewing(view="components"), dots=700)

    runs, packings = zip(
        *digest_runs(experiments, digest, data=data, frames=steps, progress=progress), strict=True
    )
    headers = [packing.header for packing in packings]
    lead = int(np.argmax([run.steps for run in runs]))
    figures = {
        name: curves.overlaid_schedules(runs[lead], runs, name) for name in ("rate", "radius")
    }
    for name in ("quantization", "topographic"):
        errors = [(header["steps"], header[name]) for header in headers]
        figures[name] = curves.overlaid_figure(runs[lead], errors, name)
    settled = [settling_step(header["steps"], header["quantization"]) for header in headers]
    gallery = {
        "id": " ".join([*titles, *map(to_link, experiments)]),
        "lead": lead,
        "entries": [
            {"letter": letter, "title": title, "color": color, "settled": step}
            for letter, title, color, step in zip(LETTERS, titles, DISTINCT, settled, strict=False)
        ],
        "topShare": min(1.0, 4 / min(run.training.lattice.units for run in runs)),
        "figures": figures,
    }
    arrays = {
        letter: np.frombuffer(packing.encode(), dtype=np.uint8)
        for letter, packing in zip(LETTERS, packings, strict=False)
    }
    return Compared(list(runs), settled, Packing(gallery, arrays).encode())
