"""Train several experiments on one timeline, and pack them for `web/player/gallery.js`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.data.table import Table
from somviz.experiment import Experiment
from somviz.figures import curves
from somviz.figures.colors import DISTINCT, LETTERS
from somviz.frames import fitted_count, plan_frames
from somviz.links import to_link
from somviz.player.measuring import measure_frames
from somviz.player.pack import pack
from somviz.player.packing import Packing
from somviz.player.timeline import Chapter
from somviz.player.views import Viewing
from somviz.run import Progress, Run
from somviz.studies.comparison import settling_step
from somviz.sweeps import digest_runs
from somviz.training import Training

_MIXED_SECONDS = 20


class Compared(NamedTuple):
    runs: list[Run]
    settled: list[int | None]  # the step by which each run's quantization error has settled
    packed: bytes


def compare(
    variants: Sequence[tuple[str, Experiment]],
    data: Table | None = None,
    progress: Progress | None = None,
) -> Compared:
    """The longest run sets the timeline, and the others hold still once they have ended.

    Different kinds of model have no step in common, and keep pace by the share of each run.
    """
    titles, experiments = zip(*variants, strict=True)
    longest = Training(max(experiments, key=lambda experiment: experiment.steps), data)
    count = fitted_count(longest.data.shape[1] * sum(each.model.units for each in experiments))
    is_mixed = len({each.model.kind for each in experiments}) > 1
    steps = plan_frames(longest, count)
    shares = np.linspace(0, 1, count) ** (1 if longest.feed.motion else 2)

    def frames(experiment: Experiment) -> list[int]:
        return np.rint(shares * experiment.steps).astype(int).tolist() if is_mixed else steps

    def digest(run: Run) -> tuple[Run, Packing]:
        packing = pack(run, measure_frames(run, alone=True), Viewing(view="components"), dots=700)
        packing.header.update(_by_share(shares) if is_mixed else {})
        return run, packing

    runs, packings = zip(
        *digest_runs(experiments, digest, data=data, frames=frames, progress=progress), strict=True
    )
    headers = [packing.header for packing in packings]
    lead = int(np.argmax([run.steps for run in runs]))
    axis = None if is_mixed else runs[lead]
    figures = {name: curves.overlaid_schedules(runs, axis, name) for name in ("rate", "radius")}
    for name in ("quantization", "topographic"):
        errors = [curves.Curve(name, header["steps"], header[name]) for header in headers]
        figures[name] = curves.overlaid_figure(runs, axis, errors)
    settled = [settling_step(header["steps"], header["quantization"]) for header in headers]
    gallery = {
        "id": " ".join([*titles, *map(to_link, experiments)]),
        "lead": lead,
        "isMixed": is_mixed,
        "entries": [
            {"letter": letter, "title": title, "color": color, "settled": step}
            for letter, title, color, step in zip(LETTERS, titles, DISTINCT, settled, strict=False)
        ],
        "topShare": min(1.0, 4 / min(run.experiment.model.units for run in runs)),
        "figures": figures,
    }
    arrays = {
        letter: np.frombuffer(packing.encode(), dtype=np.uint8)
        for letter, packing in zip(LETTERS, packings, strict=False)
    }
    return Compared(list(runs), settled, Packing(gallery, arrays).encode())


def _by_share(shares: Floats) -> dict[str, object]:
    """A timeline to take the place of a run's own."""
    caption = (
        "The models take different numbers of steps, so they keep pace: all start and end together."
    )
    return {
        "chapters": [Chapter("Learning", caption, 0, len(shares) - 1)._asdict()],
        "times": np.linspace(0, _MIXED_SECONDS, len(shares)).tolist(),
        "singleSteps": 0,
        "cursors": shares.tolist(),
    }
