"""Pack a run for the player: its steps, its measures and its picture."""

import numpy as np

from somviz.figures import curves
from somviz.figures.colors import DISTINCT
from somviz.links import to_link
from somviz.player import neighbors, scene, views
from somviz.player.measuring import Measured
from somviz.player.mosaic import mosaic
from somviz.player.packing import Packing
from somviz.player.timeline import lay_out
from somviz.run import Run


def pack(run: Run, measured: list[Measured], viewing: views.Viewing, dots: int = 6000) -> Packing:
    """`run` must have recorded frames. Up to `dots` inputs are drawn; more would be a gray wash."""
    units, lattice = scene.units_of(run), run.training.lattice
    parts = (
        neighbors.of_lattice(run, lattice, units) if lattice else neighbors.of_web(run, units),
        _steps(run, units),
        _measures(run, measured, max(units.counts)),
        _picture(run, units, measured, viewing.fitted(run.training), dots),
    )
    return Packing(
        {name: value for part in parts for name, value in part.header.items()},
        {name: array for part in parts for name, array in part.arrays.items()},
    )


def _steps(run: Run, units: scene.Units) -> Packing:
    timeline, training, model = lay_out(run), run.training, run.experiment.model
    ends = np.cumsum([phase.steps for phase in training.phases])
    names = [*map(model.phase_name, range(len(ends))), "after the phases"]
    phases = np.searchsorted(ends, scene.latest_steps(run), side="right")
    rates, radii = scene.latest_schedules(run).tolist()
    winners, ahead = run.winners, np.minimum(run.frames, training.steps - 1.0)
    header = {
        "id": to_link(run.experiment),
        "stepName": model.step_name,
        "distance": model.distance,
        "hasNeighborhood": model.has_neighborhood,
        "learnsLinks": model.learns_links,
        "schedules": {name: curves.legend(model, name) for name in model.schedules},
        "events": len(run.experiment.events),
        "units": max(units.counts),
        "counts": units.counts,
        "chapters": [chapter._asdict() for chapter in timeline.chapters],
        "singleSteps": timeline.single_steps,
        "times": timeline.times,
        "steps": run.frames,
        "phases": [names[phase if run.steps else 0] for phase in phases],
        "winners": [None if winners is None or not n else int(winners[n - 1]) for n in run.frames],
        "rates": rates,
        "radii": radii,
        "schedulesAhead": training.schedules(ahead).tolist(),
        "cursors": curves.cursors(run).tolist(),
    }
    return Packing(header, {})


def _measures(run: Run, measured: list[Measured], units: int) -> Packing:
    quantization, topographic, pieces, wins, rows, _ = zip(*measured, strict=True)
    totals = (len(run.training.feed.rows_at(step)) for step in run.frames)
    samples = (
        f"Measured on {len(some):,} of {total:,} rows until the end." if len(some) < total else ""
        for some, total in zip(rows, totals, strict=True)
    )
    table = np.zeros((len(wins), units), dtype=np.min_scalar_type(len(run.training.data)))
    for row, own in zip(table, wins, strict=True):
        row[: len(own)] = own
    header = {
        "rows": list(map(len, rows)),
        "notes": [
            " ".join(notes).strip()
            for notes in zip(scene.disguise_notes(run), samples, strict=True)
        ],
        "quantization": quantization,
        "topographic": topographic,
        "pieces": pieces,
        "dead": (list(map(len, wins)) - np.count_nonzero(table, axis=1)).tolist(),
        "figures": {
            "schedules": curves.schedules_figure(run),
            "errors": curves.errors_figure(run, run.frames, quantization, topographic),
            "shares": curves.shares_figure(wins[-1], units),
        },
    }
    return Packing(header, {"wins": table})


def _picture(
    run: Run, units: scene.Units, measured: list[Measured], viewing: views.Viewing, dots: int
) -> Packing:
    training, table = run.training, run.training.table
    project, shown = viewing.projection(training), scene.points_of(run, dots)
    places, points = project(units.weights), project(shown.stances)
    inputs = places[:, 0] if training.model.is_batch else project(scene.latest_inputs(run))
    # Wherever the data itself goes stays in sight, so that the camera does not follow it.
    roamed = [project(training.data), *points[: None if training.feed.motion else 0]]
    moving = points[shown.stance_at] if len(points) > 1 else points
    boxes = scene.boxes(np.concatenate(roamed), places, moving, inputs[:, None])
    names, codes = table.coded_labels(viewing.label)
    is_colored = 0 < len(names) <= len(DISTINCT)
    header = {
        "viewing": viewing.model_dump(),
        "choices": views.choices(training, viewing),
        "dimensions": len(table.columns),
        "axes": [axis._asdict() for axis in project.axes],
        "boxes": boxes.reshape(len(boxes), -1).tolist(),
        "inputs": inputs.tolist(),
        "stanceAt": shown.stance_at,
        "labelColors": DISTINCT[: len(names)] if is_colored else [],
        "labelNames": dict(enumerate(names)) if is_colored else {},
        "mosaic": None,
    }
    arrays = {
        "weights": scene.quantize(places, boxes[0]),
        "departures": scene.quantize(project(units.departures), boxes[0]),
        "points": scene.quantize(points, boxes[0]),
        "pointEnds": shown.ends.astype(np.uint32),
        "pointLabels": codes[shown.rows if is_colored else slice(0)].astype(np.uint8),
    }
    if viewing.view in views.OF_THE_LATTICE:
        header["mosaic"], arrays["cells"] = mosaic(run, viewing, units.weights, measured, codes)
    if viewing.view == "labels":
        header["labelNames"] = {
            n - 1: names[n - 1][:40] for n in np.unique(arrays["cells"]).tolist() if n
        }
    return Packing(header, arrays)
