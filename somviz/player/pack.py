"""Pack a run into the one block of bytes that `web/player/recording.js` reads.

The block is a 4-byte length, a JSON header of that length, and arrays that the header lists.
"""

from typing import Any, NamedTuple

import numpy as np
from pydantic_core import to_json

from somviz.arrays import Floats
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import strengths
from somviz.figures import curves
from somviz.figures.colors import DISTINCT, unit_colors
from somviz.links import to_link
from somviz.measures.folds import flipped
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
    weights = np.array([run.state_at(step).weights.T for step in run.frames])
    parts = (
        _lattice(run, weights),
        _steps(run, weights),
        _measures(run, measured),
        _picture(run, weights, measured, viewing.fitted(run.training), dots),
    )
    return Packing(
        {name: value for part in parts for name, value in part.header.items()},
        {name: array for part in parts for name, array in part.arrays.items()},
    )


def _lattice(run: Run, weights: Floats) -> Packing:
    lattice = run.training.lattice
    triangles = lattice.triangles if run.has_folds else lattice.triangles[:0]
    flips = flipped(weights, triangles) if run.has_folds else np.empty((len(weights), 0), bool)
    header = {
        "units": lattice.units,
        "shape": lattice.shape,
        "hexagonal": lattice.hexagonal,
        "ringOrigin": lattice.rings.origin,
    }
    arrays: dict[str, np.ndarray] = {
        "flipped": np.packbits(flips, axis=1, bitorder="little"),
        "links": lattice.links.astype(np.uint16),
        "triangles": triangles.astype(np.uint16),
        "colors": unit_colors(lattice),
        "keyPlaces": _key_places(lattice).astype(np.float32),
        "ringAt": lattice.rings.ring_at,
        "ringPlaces": lattice.rings.place,
    }
    return Packing(header, arrays)


def _steps(run: Run, weights: Floats) -> Packing:
    timeline, latest, model = lay_out(run, weights), scene.latest_steps(run), run.experiment.model
    rates, radii = run.training.schedules(np.array(latest, dtype=float))
    ends = np.cumsum([phase.steps for phase in run.training.phases])
    phases = np.searchsorted(ends, latest, side="right").clip(max=len(ends) - 1)
    h = [strengths(model.neighborhood, run.training.lattice.rings.squared, r) for r in radii]
    header = {
        "id": to_link(run.experiment),
        "distance": model.distance,
        "hasNeighborhood": model.neighborhood != "none",
        "chapters": [chapter._asdict() for chapter in timeline.chapters],
        "singleSteps": timeline.single_steps,
        "times": timeline.times,
        "steps": run.frames,
        "phases": list(map(model.phase_name, phases)),
        "winners": [int(run.winners[step - 1]) if step else None for step in run.frames],
        "rates": rates.tolist(),
        "radii": radii.tolist(),
        "cursors": curves.cursors(run).tolist(),
    }
    return Packing(header, {"h": np.round(255 * np.array(h)).astype(np.uint8)})


def _measures(run: Run, measured: list[Measured]) -> Packing:
    quantization, topographic, wins, *_ = zip(*measured, strict=True)
    counted, total = np.sum(wins, axis=1).tolist(), len(run.training.data)
    samples = (f"Measured on {n:,} of {total:,} rows until the end." * (n < total) for n in counted)
    header = {
        "rows": counted,
        "notes": [
            " ".join(notes).strip()
            for notes in zip(scene.disguise_notes(run), samples, strict=True)
        ],
        "quantization": quantization,
        "topographic": topographic,
        "dead": np.sum(np.equal(wins, 0), axis=1).tolist(),
        "figures": {
            "schedules": curves.schedules_figure(run),
            "errors": curves.errors_figure(run, run.frames, quantization, topographic),
            "shares": curves.shares_figure(wins[-1]),
        },
    }
    return Packing(header, {"wins": np.array(wins, dtype=np.min_scalar_type(total))})


def _picture(
    run: Run, weights: Floats, measured: list[Measured], viewing: views.Viewing, dots: int
) -> Packing:
    training, table = run.training, run.training.table
    project, rows = viewing.projection(training), scene.shown_rows(run, dots)
    inputs = scene.latest_inputs(run)
    places, inputs, points = (
        project(weights),
        project(inputs),
        project(scene.shown_points(run, rows)),
    )
    boxes = scene.boxes(project(training.data), places, points, inputs[:, None])
    names, codes = table.coded_labels(viewing.label)
    is_colored = 0 < len(names) <= len(DISTINCT)
    header = {
        "viewing": viewing.model_dump(),
        "choices": views.choices(training, viewing),
        "dimensions": len(table.columns),
        "axes": [axis._asdict() for axis in project.axes],
        "boxes": boxes.reshape(len(boxes), -1).tolist(),
        "inputs": inputs.tolist(),
        "pointCount": points.shape[1],
        "labelColors": DISTINCT[: len(names)] if is_colored else [],
        "labelNames": dict(enumerate(names)) if is_colored else {},
        "mosaic": None,
    }
    arrays = {
        "weights": scene.quantize(places, boxes[0]),
        "points": scene.quantize(points, boxes[0]),
        "pointLabels": codes[rows if is_colored else slice(0)].astype(np.uint8),
    }
    if viewing.view in views.OF_THE_LATTICE:
        header["mosaic"], arrays["cells"] = mosaic(run, viewing, weights, measured, codes)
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
