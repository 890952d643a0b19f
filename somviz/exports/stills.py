"""Pictures of a run: one moment as SVG or PNG, and all of them as a GIF."""

from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from somviz.arrays import Bools, Floats
from somviz.boards.markup import tag
from somviz.boards.plane import lines
from somviz.engine.vectors import bounding_box
from somviz.figures.colors import unit_colors
from somviz.player.timeline import lay_out
from somviz.run import Run

_SIDE, _MARGIN, _FOOT = 480, 14, 26  # the picture's own units
_INK, _DATA = "#39404e", "#b4b9c3"
_GIF_SECONDS, _GIF_FRAMES = 12, 100


class Still(NamedTuple):
    points: Floats
    units: Floats
    is_dead: Bools
    caption: str


class Camera:
    """It holds the data and the units of the given steps in view, with equal axes."""

    def __init__(self, run: Run, steps: list[int]) -> None:
        self.run, training = run, run.training
        self._rows = training.data[:: len(training.data) // 2500 + 1]
        seen = [self._rows, *(run.state_at(step).weights.T for step in steps)]
        low, sides = bounding_box(training.flat(np.concatenate(seen)))
        self._center = low + sides / 2
        self._scale = np.array([1, -1]) * (_SIDE - 2 * _MARGIN) / (sides.max() or 1)
        self.radius = float(np.clip(48 / np.sqrt(training.lattice.units), 1, 6))
        self.colors = [
            f"#{r:02x}{g:02x}{b:02x}" for r, g, b in unit_colors(training.lattice).tolist()
        ]
        self.links = run.links[: 0 if run.experiment.model.neighborhood == "none" else None]

    def take(self, step: int) -> Still:
        run = self.run
        shown = run.training.disguise(self._rows, np.full(len(self._rows), max(0, step - 1)))
        points, units = (
            _SIDE / 2 + (run.training.flat(vectors) - self._center) * self._scale
            for vectors in (shown, run.state_at(step).weights.T)
        )
        return Still(
            points, units, run.metrics_at(step).wins == 0, f"Step {step:,} of {run.steps:,}"
        )

    def crosses(self, still: Still) -> Floats:
        """(strokes, 2, 2): two for each dead unit."""
        arms = (self.radius + 1) * np.array([[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]])
        return (still.units[still.is_dead, None, None] + arms).reshape(-1, 2, 2)


def svg(run: Run, step: int) -> bytes:
    camera = Camera(run, [step])
    still = camera.take(step)
    units = zip(still.units.tolist(), camera.colors, strict=True)
    return tag(
        "svg",
        tag("rect", width="100%", height="100%", fill="white"),
        lines(still.points[:, None], "data", stroke=_DATA, stroke_width=2, stroke_linecap="round"),
        lines(
            still.units[camera.links],
            "links",
            stroke=_INK,
            stroke_width=min(1.2, camera.radius / 3),
        ),
        (tag("circle", cx=x, cy=y, r=camera.radius, fill=color) for (x, y), color in units),
        lines(camera.crosses(still), "dead", stroke=_INK),
        tag("text", still.caption, x=_MARGIN, y=_SIDE + 15, fill=_INK, font_family="sans-serif"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_SIDE} {_SIDE + _FOOT}",
    ).encode()


def png(run: Run, step: int) -> bytes:
    camera = Camera(run, [step])
    _paint(camera, camera.take(step), scale=6).reduce(2).save(file := BytesIO(), "PNG")
    return file.getvalue()


def gif(run: Run) -> bytes:
    """With the player's pace, and a rest at the end."""
    times = np.array(lay_out(run, np.array([run.state_at(n).weights.T for n in run.frames])).times)
    kept = np.unique(np.searchsorted(times, np.linspace(0, times[-1], _GIF_FRAMES)))
    steps = [run.frames[frame] for frame in kept]
    camera = Camera(run, steps)
    pictures = [_paint(camera, camera.take(step), scale=2).reduce(2) for step in steps]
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


def _paint(camera: Camera, still: Still, scale: int) -> Image.Image:
    """Larger than it is needed, since shrinking is what smooths Pillow's lines."""
    image = Image.new("RGB", (scale * _SIDE, scale * (_SIDE + _FOOT)), "white")
    pen = ImageDraw.Draw(image)
    dot = np.array(list(np.ndindex(2 * scale, 2 * scale))) - scale
    pen.point((scale * still.points[:, None] + dot).astype(np.float32), fill=_DATA)
    width = max(1, round(scale * min(1.2, camera.radius / 3)))
    for ends in (scale * still.units[camera.links]).reshape(-1, 4).tolist():
        pen.line(ends, _INK, width)
    for place, color in zip((scale * still.units).tolist(), camera.colors, strict=True):
        pen.circle(place, scale * camera.radius, color)
    for ends in (scale * camera.crosses(still)).reshape(-1, 4).tolist():
        pen.line(ends, _INK, width)
    font = ImageFont.load_default(15 * scale)
    pen.text((scale * _MARGIN, scale * _SIDE), still.caption, _INK, font)
    return image
