"""A sketch pad, a photo in few colors, and a salesman's ring."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from math import log2

import numpy as np
from markupsafe import Markup
from PIL import Image

from somviz.arrays import Floats
from somviz.boards.board import Board
from somviz.boards.markup import beside, join, slot, tag, titled, verdict
from somviz.boards.notation import number
from somviz.boards.plane import Plane, lines
from somviz.run import Run
from somviz.studies.salesman import Tour, loop_length
from somviz.uses import Quantized
from somviz.words import count

PAD = Plane(np.array([[0.04, 0.04], [0.96, 0.96]]), 600, 600)


def points_board(points: Floats, kind: str = "") -> Board:
    """With kind "sketch", a stroke reports its places; with "pointed", a click does."""
    dots = lines(PAD.place(points)[:, None], "ring.dots", stroke_opacity=0.55)
    return Board(PAD.draw("The inputs", dots, kind=kind))


def photo_board(pixels: np.ndarray, result: Quantized, shape: Sequence[int]) -> Board:
    colors, used = len(result.palette), len(np.unique(pixels.reshape(-1, 3) @ [65536, 256, 1]))
    bits, error = log2(colors), float(result.errors.mean())
    palette = result.palette.reshape(*shape, 3)
    heat = np.dstack([np.clip(255 - 4 * result.errors, 0, 255).astype(np.uint8)] * 3)
    sentence = (
        f"With {colors} colors a pixel needs {number(bits, 1)} bits instead of 24, and lies on "
        f"average {error:.1f} from its true color, where black to white is 442."
    )
    return Board(
        join(
            verdict(sentence),
            beside(
                titled("Before", _image(pixels, "The photo"), note=count(used, "color")),
                titled(
                    "After",
                    _image(result.pixels, "The photo in the map's colors"),
                    note="each pixel's nearest unit",
                ),
            ),
            beside(
                titled(
                    "The map",
                    _image(palette, "The map's colors", "blocky"),
                    note="neighbors have similar colors",
                ),
                titled("The error", _image(heat, "Each pixel's error"), note="black is 64 or more"),
            ),
        )
    )


def _image(pixels: np.ndarray, description: str, kind: str = "") -> Markup:
    Image.fromarray(pixels).save(file := BytesIO(), "PNG", compress_level=1)
    address = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    return tag(f"img.photo.{kind}", src=address, alt=description)


def tour_board(run: Run, tours: Sequence[Tour], plane: Plane, kind: str = "") -> Board:
    """The ring of the best tour as it learns, and at last the tour itself."""
    cities, best = run.data, tours[0]
    dots = lines(plane.place(cities[:, :2])[:, None], "ring.dots")
    loops = [*map(run.weights_at, run.frames), cities[best.order]]
    names = [*(f"Step {step:,}" for step in run.frames), "The tour"]

    def picture(loop: Floats) -> Markup:
        closed = plane.place(np.concatenate([loop, loop[:1]])[:, :2])
        return plane.draw(
            "The ring among the cities", lines(closed[None], "live.gliding"), dots, kind=kind
        )

    lengths = [
        f"{length:,.0f}" if length >= 1000 else f"{length:#.4g}"
        for length in map(loop_length, loops)
    ]
    captions = [
        join(f"The ring of {len(loops[0]):,} units is {length} long.") for length in lengths
    ]
    captions[-1] = join("The cities, in the order of their nearest units.")
    spread = f"{np.median([tour.length for tour in tours]) / (best.length or 1) - 1:.1%}"
    among = f", the best of {len(tours)} seeds; the median is {spread} longer" * (len(tours) > 1)
    sentence = [tag("b", f"A tour of {len(cities):,} cities, {lengths[-1]} long"), f"{among}."]
    body = join(verdict(sentence), slot("picture"), slot("caption", "p"))
    return Board(
        body, names, {"picture": list(map(picture, loops)), "caption": captions}, seconds=0.25
    )
