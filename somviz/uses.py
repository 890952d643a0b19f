"""What a map is for: clusters and features of a table's rows, and a photo in few colors."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.engine.lattice import Lattice
from somviz.run import Run
from somviz.tables.writing import to_csv

_AXES = {1: (), 2: ("map row", "map column"), 3: ("map layer", "map row", "map column")}


def rows_csv(run: Run) -> bytes:
    """The table, with each row's unit, that unit's place on the lattice, and its distance."""
    table, nearest = run.training.table_at(run.steps), run.metrics.nearest
    names, values = list(table.columns), table.values
    if run.training.feed.motion:  # the unit is that of the place to which a row has moved
        names += [f"{name}, moved" for name in table.columns]
        values = np.hstack([run.data[run.training.feed.rows_at(run.steps)], values])
    texts = {**table.unused, **table.labels}
    head, places = _places(run)
    parts = (table.row_numbers, values, nearest.first, nearest.distance)
    rows = (
        [number, *(column[n] for column in texts.values()), *own, *places[unit], distance]
        for n, (number, own, unit, distance) in enumerate(
            zip(*(p.tolist() for p in parts), strict=True)
        )
    )
    return to_csv(["row in file", *texts, *names, *head, "distance"], rows)


def prototypes_csv(run: Run) -> bytes:
    """Each unit's place, its weights in the data's own units, and its number of rows."""
    head, places = _places(run)
    each = zip(places, run.weights.tolist(), run.metrics.wins.tolist(), strict=True)
    rows = ([*place, *weights, wins] for place, weights, wins in each)
    return to_csv([*head, *run.training.table.columns, "rows"], rows)


def _places(run: Run) -> tuple[list[str], list[list[int]]]:
    """Counted from 1, as on screen."""
    lattice = run.training.lattice or Lattice((len(run.weights),), (False,))
    axes = _AXES[len(lattice.shape)]
    places = np.column_stack([np.arange(lattice.units), lattice.coordinates[:, : len(axes)]])
    return ["unit", *axes], (places + 1).tolist()


class Quantized(NamedTuple):
    pixels: np.ndarray
    palette: np.ndarray  # (units, 3)
    errors: Floats  # each pixel's distance from its old color


def quantize(run: Run, pixels: np.ndarray) -> Quantized:
    """Give each of (height, width, 3) pixels the color of its nearest unit."""
    palette = run.weights.round().clip(0, 255).astype(np.uint8)
    reduced = palette[run.nearest(pixels.reshape(-1, 3))].reshape(pixels.shape)
    return Quantized(reduced, palette, np.linalg.norm(reduced.astype(float) - pixels, axis=2))
