"""A small picture of a finished map, for a wall of many."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

from somviz.engine.vectors import bounding_box
from somviz.measures.folds import flipped
from somviz.run import Run

_SIDE, _MARGIN, _FINER = 150, 5, 2  # pixels; it is drawn finer and shrunk, for smooth lines


def map_thumbnail(run: Run) -> bytes:
    """A PNG that is opaque where there is ink, so that a page can give it any color."""
    training, lattice = run.training, run.training.lattice
    weights = training.flat(run.state_at(run.steps).weights.T)
    data = training.flat(training.data[:: len(training.data) // 700 + 1])
    low, sides = bounding_box(np.concatenate([data, weights]))
    scale = _FINER * (_SIDE - 2 * _MARGIN) / (sides.max() or 1) * np.array([1, -1])
    units, points = ((v - low - sides / 2) * scale + _FINER * _SIDE / 2 for v in (weights, data))

    ink = Image.new("L", (_FINER * _SIDE,) * 2)
    pen = ImageDraw.Draw(ink)
    pen.point(points.ravel().tolist(), fill=255)
    if run.has_folds:
        for corners in units[lattice.triangles[flipped(weights, lattice.triangles)]]:
            pen.polygon(corners.ravel().tolist(), fill=110)
    if run.experiment.model.neighborhood == "none" or lattice.units == 1:
        for x, y in units:
            pen.circle((x, y), 4, fill=255)
    else:
        for ends in units[lattice.links].reshape(-1, 4).tolist():
            pen.line(ends, fill=255, width=2 if lattice.units <= 400 else 1)
    for x, y in units[run.metrics.wins == 0] if lattice.units <= 400 else ():
        for slant in (8, -8):
            pen.line([x - 8, y - slant, x + 8, y + slant], fill=255, width=3)

    image = Image.new("LA", (_SIDE, _SIDE))
    image.putalpha(ink.reduce(_FINER))
    image.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
