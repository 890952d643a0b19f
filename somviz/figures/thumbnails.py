"""A small picture of a dataset, to pick it by."""

from io import BytesIO

import numpy as np
from PIL import Image

from somviz.arrays import Floats
from somviz.data.datasets import Dataset
from somviz.data.table import Table
from somviz.engine.vectors import bounding_box
from somviz.streams import Purpose, Stream

_SIDE = 88


def thumbnail(dataset: Dataset) -> bytes:
    """A PNG that is opaque where the data is dense, so that a page can give it any color."""
    table = dataset.table(Stream(0, Purpose.DATA), 1500)
    points = _flattened(table)
    dot, ink = (4, 0.7) if len(points) < 500 else (2, 0.5)
    x, y = (points.clip(0, 1) * (_SIDE - dot)).astype(int).T
    hits = np.zeros((_SIDE, _SIDE))
    for right, down in np.ndindex(dot, dot):
        np.add.at(hits, (_SIDE - dot - y + down, x + right), 1)
    image = Image.new("LA", (_SIDE, _SIDE))
    image.putalpha(Image.fromarray((255 * (1 - (1 - ink) ** hits)).astype(np.uint8)))
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _flattened(table: Table) -> Floats:
    """Points in the unit square that give an idea of the data."""
    points, random = table.values, Stream(0, Purpose.NOISE)
    if table.kind == "pixels":  # one of the pictures, stippled
        ink = np.repeat(np.arange(64), (6 * points[3]).astype(int))
        return (np.column_stack([ink % 8, 7 - ink // 8]) + random.uniform(len(ink), 2)) / 8
    if table.kind == "colors":  # three overlapping discs
        reach, turn = np.sqrt(points[:, 0] / 255) * 0.3, 2 * np.pi * points[:, 1] / 255
        centers = np.resize([[0.5, 0.68], [0.3, 0.33], [0.7, 0.33]], (len(points), 2))
        return centers + (reach * np.array([np.cos(turn), np.sin(turn)])).T
    if points.shape[1] == 3:  # seen from a little above and to the side
        points = points @ np.array([[1, 0], [0.22, 0.22], [0, 1]])
    elif table.kind == "coordinates":
        return points
    low, sides = bounding_box(points[:, :2])
    return (points[:, :2] - low) / sides
