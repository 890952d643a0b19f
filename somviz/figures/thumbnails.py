"""A small picture of a dataset, to pick it by."""

from io import BytesIO

import numpy as np
from PIL import Image

from somviz.data.datasets import Dataset
from somviz.engine.vectors import bounding_box
from somviz.streams import Purpose, Stream

_SIDE = 88


def thumbnail(dataset: Dataset) -> bytes:
    """A PNG that is opaque where the data is dense, so that a page can give it any color."""
    points = dataset.draw(Stream(0, Purpose.DATA), 1500)
    if dataset.is_table:
        low, sides = bounding_box(points)
        points = (points - low) / sides
    dot, ink = (4, 0.7) if dataset.is_table else (2, 0.5)
    x, y = (points.clip(0, 1) * (_SIDE - dot)).astype(int).T
    hits = np.zeros((_SIDE, _SIDE))
    for right, down in np.ndindex(dot, dot):
        np.add.at(hits, (_SIDE - dot - y + down, x + right), 1)
    image = Image.new("LA", (_SIDE, _SIDE))
    image.putalpha(Image.fromarray((255 * (1 - (1 - ink) ** hits)).astype(np.uint8)))
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()
