"""Pack a run into the one block of bytes that `web/player/recording.js` reads.

The block is a 4-byte length, a JSON header of that length, and arrays that the header lists.
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import to_json

from somviz.arrays import Floats
from somviz.engine.hebbian import AGE
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import strengths
from somviz.figures import curves
from somviz.figures.colors import DISTINCT, loose_colors, unit_colors
from somviz.links import to_link
from somviz.measures.folds import flipped
from somviz.paths import value_at
from somviz.player import scene, views
from somviz.player.measuring import Measured
from somviz.player.mosaic import mosaic
from somviz.player.timeline import lay_out
from somviz.run import Run


class Packing(NamedTuple):
    header: dict[str, Any]
    arrays: dict[str, np.ndarray]

    def encode(self) -> bytes:
        listing = [[name, array.dtype.name, array.nbytes] for name, array in self.arrays.items()]
        text = to_json(self.header | {"arrays": listing})  # five times as quick as `json`
        arrays = (array.tobytes() for array in self.arrays.values())
        return b"".join([len(text).to_bytes(4, "little"), text, *arrays])


def pack(run: Run, measured: list[Measured], viewing: views.Viewing, dots: int = 6000) -> Packing:
    """`run` must have recorded frames. Up to `dots` inputs are drawn; more would be a gray wash."""
    units, lattice = scene.units_of(run), run.training.lattice
    parts = (
        _lattice(run, lattice, units) if lattice else _web(run, units),
        _steps(run, units),
        _measures(run, measured, max(units.counts)),
        _picture(run, units, measured, viewing.fitted(run.training), dots),
    )
    return Packing(
        {name: value for part in parts for name, value in part.header.items()},
        {name: array for part in parts for name, array in part.arrays.items()},
    )


def _lattice(run: Run, lattice: Lattice, units: scene.Units) -> Packing:
    triangles, flips = lattice.triangles[:0], np.empty((len(run.frames), 0), bool)
    if run.flat_lattice:
        triangles, flips = lattice.triangles, flipped(units.weights, lattice.triangles)
    squared, neighborhood = lattice.rings.squared, value_at(run.experiment, "model.neighborhood")
    h = np.array([strengths(neighborhood, squared, radius) for radius in _schedules(run)[1]])
    header = {
        "shape": lattice.shape,
        "hexagonal": lattice.hexagonal,
        "ringOrigin": lattice.rings.origin,
        "linkRanges": [(0, lattice.links.size)] * len(run.frames),
    }
    arrays: dict[str, np.ndarray] = {
        "flipped": np.packbits(flips, axis=1, bitorder="little"),
        "links": lattice.links.astype(np.uint16),
        "triangles": triangles.astype(np.uint16),
        "colors": unit_colors(lattice),
        "keyPlaces": _key_places(lattice).astype(np.float32),
        "ringAt": lattice.rings.ring_at,
        "ringPlaces": lattice.rings.place,
        "h": np.round(255 * h).astype(np.uint8),
    }
    return Packing(header, arrays)


def _web(run: Run, units: scene.Units) -> Packing:
    """With no lattice, each frame has links of its own, or none."""
    links = [run.state_at(step).links[:AGE].T.ravel() for step in run.frames]
    ends = np.cumsum([0, *map(len, links)]).tolist()
    arrays: dict[str, np.ndarray] = {
        "links": np.concatenate(links).astype(np.uint16),
        "triangles": np.empty(0, np.uint16),
        "colors": loose_colors(max(units.counts)),
        "keyPlaces": _shelved(max(units.counts)).astype(np.float32),
    }
    return Packing({"shape": [], "linkRanges": list(pairwise(ends))}, arrays)


def _steps(run: Run, units: scene.Units) -> Packing:
    timeline, training, model = lay_out(run), run.training, run.experiment.model
    ends = np.cumsum([phase.steps for phase in training.phases])
    names = [*map(model.phase_name, range(len(ends))), "after the phases"]
    phases = np.searchsorted(ends, scene.latest_steps(run), side="right")
    rates, radii = _schedules(run).tolist()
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


def _schedules(run: Run) -> Floats:
    return run.training.schedules(np.array(scene.latest_steps(run), dtype=float))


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


def _key_places(lattice: Lattice) -> Floats:
    """(units, 2): x and y in the lattice's key. A block's layers lie side by side."""
    if len(lattice.shape) == 2:
        return lattice.positions[:, ::-1]
    if len(lattice.shape) == 1:  # a long chain snakes, to fit
        width = lattice.units if lattice.units <= 12 else int(np.ceil(np.sqrt(1.5 * lattice.units)))
        row, column = np.divmod(np.arange(lattice.units), width)
        return np.column_stack([np.where(row % 2, width - 1 - column, column), 1.4 * row])
    (layers, rows, columns), (layer, row, column) = lattice.shape, lattice.coordinates.T
    down, across = np.divmod(layer, int(np.ceil(np.sqrt(layers * rows / columns))))
    return np.column_stack([across * (columns + 1) + column, down * (rows + 1) + row])


def _shelved(units: int) -> Floats:
    """With no lattice, the views of cells put the units in rows, by number."""
    row, column = np.divmod(np.arange(units), int(np.ceil(np.sqrt(units))))
    return 1.15 * np.column_stack([column, row])
