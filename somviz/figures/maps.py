"""A small picture of a finished map, for a wall of many."""

from io import BytesIO

from PIL import Image

from somviz.figures.still import Bitmap, Camera
from somviz.run import Run

_SIDE, _MARGIN, _FINER = 150, 5, 2
_CROWD = 400  # units


def map_thumbnail(run: Run) -> bytes:
    """A PNG that is opaque where there is ink, so that a page can give it any color."""
    still = Camera(run, [run.steps], _SIDE, _MARGIN, dots=700).take(run.steps)
    ink, is_crowded = Bitmap("L", (_SIDE, _SIDE), 0, _FINER), len(still.units) > _CROWD
    ink.dots(still.points, 0.5, 255)
    ink.triangles(still.flipped, 110)
    ink.lines(still.links, 0.5 if is_crowded else 1, 255)
    if not len(still.links):
        ink.circles(still.units, 2, [255] * len(still.units))
    if not is_crowded:
        ink.lines(still.crosses(4), 1.5, 255)

    image = Image.new("LA", (_SIDE, _SIDE))
    image.putalpha(ink.image.reduce(_FINER))
    image.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
