"""Pictures as data: a photo's colors, or the places that a silhouette covers."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from somviz import limits
from somviz.data.table import Table
from somviz.streams import Purpose, Stream

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_SIDE = 512  # pixels, to which a picture is scaled down
_SAMPLE = 5000


def open_picture(content: bytes) -> Image.Image:
    """Upright, scaled down, and in red, green, blue and alpha."""
    limits.check_file(len(content))
    too_large = f"the picture has more than {limits.PIXELS / 1e6:.0f} million pixels; scale it down"
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=_FORMATS)
        if picture.width * picture.height > limits.PIXELS:
            raise ValueError(too_large)
        picture.draft("RGB", (_SIDE, _SIDE))
        upright = ImageOps.exif_transpose(picture)
        if upright.mode.startswith("I"):  # 16 bits of gray, which converting would clip
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        upright = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, SyntaxError):
        raise ValueError(f"the file is not a whole picture in {', '.join(_FORMATS)}") from None
    upright.thumbnail((_SIDE, _SIDE))
    return upright


def pixels_of(picture: Image.Image) -> np.ndarray:
    """(height, width, 3), on white where the picture is clear."""
    paper = Image.new("RGBA", picture.size, "white")
    return np.asarray(Image.alpha_composite(paper, picture))[..., :3]


def photo_table(content: bytes) -> Table:
    """A sample of its pixels."""
    colors = pixels_of(open_picture(content)).reshape(-1, 3)
    chosen = (Stream(0, Purpose.DATA).uniform(_SAMPLE) * len(colors)).astype(int)
    return Table(colors[chosen].astype(float), ("red", "green", "blue"), kind="colors")


def silhouette_table(content: bytes) -> Table:
    """Points spread evenly over what is opaque or, with no clear part, unlike the edge."""
    picture = open_picture(content)
    is_figure = np.asarray(picture)[..., 3] > 127
    if is_figure.all():
        colors = pixels_of(picture).astype(float)
        edge = np.concatenate([colors[0], colors[-1], colors[:, 0], colors[:, -1]])
        contrast = np.linalg.norm(colors - np.median(edge, axis=0), axis=2)
        is_figure = contrast > max(20, contrast.max() / 3)
    if not len(places := np.argwhere(is_figure)):
        raise ValueError("the picture shows no figure against its background")
    draws = Stream(0, Purpose.DATA).uniform(_SAMPLE, 3)
    down, across = (places[(draws[:, 0] * len(places)).astype(int)] + draws[:, 1:]).T
    points = np.column_stack([across, picture.height - down]) / max(picture.size)
    return Table(points, ("x", "y"), kind="coordinates")
