"""Pictures of a run: one moment as SVG or PNG, and all of them as a GIF."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageFont

from somviz.boards.markup import tag
from somviz.boards.plane import lines
from somviz.figures.still import Bitmap, Camera, Still
from somviz.player.timeline import lay_out
from somviz.run import Run

_SIDE, _MARGIN, _FOOT = 480, 14, 26  # the picture's own units
_INK, _DATA = "#39404e", "#b4b9c3"
_GIF_SECONDS, _GIF_FRAMES = 12, 100


def svg(run: Run, step: int) -> bytes:
    still, (radius, width) = _camera(run, [step]).take(step), _sizes(run)
    units = zip(still.units.tolist(), still.colors, strict=True)
    caption = _caption(run, step)
    return tag(
        "svg",
        tag("rect", width="100%", height="100%", fill="white"),
        lines(still.points[:, None], "data", stroke=_DATA, stroke_width=2, stroke_linecap="round"),
        lines(still.links, "links", stroke=_INK, stroke_width=width),
        (tag("circle", cx=x, cy=y, r=radius, fill=color) for (x, y), color in units),
        lines(still.crosses(radius + 1), "dead", stroke=_INK),
        tag("text", caption, x=_MARGIN, y=_SIDE + 15, fill=_INK, font_family="sans-serif"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_SIDE} {_SIDE + _FOOT}",
    ).encode()


def png(run: Run, step: int) -> bytes:
    _paint(run, step, _camera(run, [step]).take(step), scale=3).save(file := BytesIO(), "PNG")
    return file.getvalue()


def gif(run: Run) -> bytes:
    """With the player's pace, and a rest at the end."""
    times = np.array(lay_out(run).times)
    kept = np.unique(np.searchsorted(times, np.linspace(0, times[-1], _GIF_FRAMES)))
    steps = [run.frames[frame] for frame in kept]
    camera = _camera(run, steps)
    pictures = [_paint(run, step, camera.take(step), scale=1) for step in steps]
    palette = pictures[-1].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    durations = np.diff(times[kept]) * 1000 * _GIF_SECONDS / (times[-1] or 1)
    timing = [*durations.clip(min=20).round(-1).tolist(), 2500]
    first.save(
        file := BytesIO(),
        "GIF",
        save_all=True,
        append_images=rest,
        duration=timing if rest else 0,
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def _camera(run: Run, steps: list[int]) -> Camera:
    return Camera(run, steps, _SIDE, _MARGIN, dots=2500)


def _sizes(run: Run) -> tuple[float, float]:
    """A unit's radius and a line's width."""
    radius = float(np.clip(48 / np.sqrt(run.experiment.model.units), 1, 6))
    return radius, min(1.2, radius / 3)


def _caption(run: Run, step: int) -> str:
    return f"{run.experiment.model.step_name.capitalize()} {step:,} of {run.steps:,}"


def _paint(run: Run, step: int, still: Still, scale: int) -> Image.Image:
    finer, (radius, width) = 2 * scale, _sizes(run)
    bitmap = Bitmap("RGB", (_SIDE, _SIDE + _FOOT), "white", finer)
    bitmap.dots(still.points, 2, _DATA)
    bitmap.lines(still.links, width, _INK)
    bitmap.circles(still.units, radius, still.colors)
    bitmap.lines(still.crosses(radius + 1), width, _INK)
    font = ImageFont.load_default(15 * finer)
    bitmap.pen.text((finer * _MARGIN, finer * _SIDE), _caption(run, step), _INK, font)
    return bitmap.image.reduce(2)
