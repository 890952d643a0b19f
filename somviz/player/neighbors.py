"""Which units are neighbors, and where the key puts each of them."""

from itertools import pairwise

import numpy as np

from somviz.arrays import Floats
from somviz.engine.hebbian import AGE
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import strengths
from somviz.figures.colors import loose_colors, unit_colors
from somviz.measures.folds import flipped
from somviz.paths import value_at
from somviz.player import scene
from somviz.player.packing import Packing
from somviz.run import Run


def of_lattice(run: Run, lattice: Lattice, units: scene.Units) -> Packing:
    triangles, flips = lattice.triangles[:0], np.empty((len(run.frames), 0), bool)
    if run.flat_lattice:
        triangles, flips = lattice.triangles, flipped(units.weights, lattice.triangles)
    squared, neighborhood = lattice.rings.squared, value_at(run.experiment, "model.neighborhood")
    h = np.array(
        [strengths(neighborhood, squared, radius) for radius in scene.latest_schedules(run)[1]]
    )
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


def of_web(run: Run, units: scene.Units) -> Packing:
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
