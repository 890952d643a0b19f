"""Pack a run into the one block of bytes that `web/player/recording.js` reads.

The block is a 4-byte length, a JSON header of that length, and arrays that the header lists.
"""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import strengths
from somviz.engine.vectors import in_plane
from somviz.figures import curves
from somviz.figures.colors import unit_colors
from somviz.links import to_link
from somviz.measures.folds import flipped
from somviz.player import scene
from somviz.player.timeline import lay_out
from somviz.run import Progress, Run
from somviz.sweeps import POOL

Measured = tuple[float, float | None, Ints]

_BATCH = 6  # frames measured between two reports of progress


class Packing(NamedTuple):
    header: dict[str, Any]
    arrays: dict[str, np.ndarray]


def pack(run: Run, progress: Progress | None = None) -> bytes:
    """`run` must have recorded frames."""
    is_large = run.training.start.weights.size > 600  # else threads only get in each other's way
    return encode(*prepare(run, measure_frames(run, POOL.map if is_large else map, progress)))


def prepare(run: Run, measured: list[Measured]) -> Packing:
    training, lattice, model = run.training, run.training.lattice, run.experiment.model
    quantization, topographic, wins = zip(*measured, strict=True)
    weights = np.array([run.state_at(step).weights.T for step in run.frames])
    timeline = lay_out(run, weights)

    latest = scene.latest_steps(run)
    inputs = np.concatenate([training.inputs(range(step, step + 1)) for step in latest])
    rates, radii = training.schedules(np.array(latest, dtype=float))
    weights, inputs = in_plane(weights), in_plane(inputs)
    points = scene.shown_points(run)
    views = scene.views(in_plane(training.data), weights, points, inputs[:, None])
    triangles = lattice.triangles if run.has_folds else lattice.triangles[:0]
    rings = lattice.rings
    h = np.array([strengths(model.neighborhood, rings.squared, radius) for radius in radii])

    header = {
        "id": to_link(run.experiment),
        "units": lattice.units,
        "pointCount": points.shape[1],
        "rows": len(training.data),
        "distance": model.distance,
        "dimensions": training.data.shape[1],
        "hasNeighborhood": model.neighborhood != "none",
        "shape": lattice.shape,
        "hexagonal": lattice.hexagonal,
        "ringOrigin": rings.origin,
        "axes": scene.axes(run),
        "views": views.reshape(-1, 4).tolist(),
        "chapters": [chapter._asdict() for chapter in timeline.chapters],
        "singleSteps": timeline.single_steps,
        "times": timeline.times,
        "steps": run.frames,
        "phases": [_phase_name(run, step) for step in latest],
        "notes": scene.disguise_notes(run),
        "winners": [int(run.winners[step - 1]) if step else None for step in run.frames],
        "inputs": inputs.tolist(),
        "rates": rates.tolist(),
        "radii": radii.tolist(),
        "quantization": quantization,
        "topographic": topographic,
        "dead": [int(np.sum(counts == 0)) for counts in wins],
        "cursors": curves.cursors(run).tolist(),
        "figures": {
            "schedules": curves.schedules_figure(run),
            "errors": curves.errors_figure(run, run.frames, quantization, topographic),
            "shares": curves.shares_figure(wins[-1]),
        },
    }
    arrays = {
        "weights": _quantize(weights, views[0]),
        "points": _quantize(points, views[0]),
        "wins": np.array(wins, dtype=np.min_scalar_type(len(training.data))),
        "flipped": np.packbits([flipped(w, triangles) for w in weights], axis=1, bitorder="little"),
        "h": np.round(255 * h).astype(np.uint8),
        "links": lattice.links.astype(np.uint16),
        "triangles": triangles.astype(np.uint16),
        "colors": unit_colors(lattice),
        "keyPlaces": _key_places(lattice).astype(np.float32),
        "ringAt": rings.ring_at,
        "ringPlaces": rings.place,
    }
    return Packing(header, arrays)


def measure_frames(
    run: Run, mapper: Callable[..., Iterator[Any]], progress: Progress | None = None
) -> list[Measured]:
    """Every frame on all the data, so that each number on screen is exact."""

    def measure(steps: list[int]) -> list[Measured]:
        each = map(run.metrics_at, steps)
        return [(m.quantization_error, m.topographic_error, m.wins) for m in each]

    measured = measure(run.frames[:1])  # alone, as it arranges the data for all
    batches = [run.frames[i : i + _BATCH] for i in range(1, len(run.frames), _BATCH)]
    for batch in mapper(measure, batches):
        measured += batch
        if progress:
            progress(len(measured) / len(run.frames))
    return measured


def _phase_name(run: Run, step: int) -> str:
    ends = np.cumsum([phase.steps for phase in run.training.phases])
    index = min(len(ends) - 1, int(np.searchsorted(ends, step, side="right")))
    return run.experiment.model.phase_name(index)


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


def _quantize(points: Floats, view: Floats) -> Ints:
    """Positions as 16 bits across the view: finer than any screen, at a quarter of the bytes."""
    low, high = view
    return np.round((points - low) * (65535 / (high - low).max())).astype(np.uint16)


def encode(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> bytes:
    listing = [[name, array.dtype.name, array.nbytes] for name, array in arrays.items()]
    text = json.dumps(header | {"arrays": listing}, separators=(",", ":"), allow_nan=False).encode()
    return b"".join(
        [len(text).to_bytes(4, "little"), text, *(a.tobytes() for a in arrays.values())]
    )
