"""One moment of a run as plain shapes, and those shapes as a bitmap."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from somviz.arrays import Floats
from somviz.engine.vectors import bounding_box
from somviz.figures.colors import loose_colors, unit_colors
from somviz.measures.folds import flipped
from somviz.run import Run


class Still(NamedTuple):
    """Places are in a square, and count down from its top left."""

    points: Floats
    units: Floats
    colors: list[str]
    links: Floats  # (links, 2, 2)
    flipped: Floats  # (triangles, 3, 2)
    dead: Floats

    def crosses(self, arm: float) -> Floats:
        """(strokes, 2, 2): two for each dead unit."""
        arms = arm * np.array([[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]])
        return (self.dead[:, None, None] + arms).reshape(-1, 2, 2)


class Camera:
    """It holds the data and the units of the given steps in view, with equal axes."""

    def __init__(self, run: Run, steps: list[int], side: int, margin: int, dots: int) -> None:
        self._run, self._side, training = run, side, run.training
        self._sample = training.feed.sample(dots)
        data = map(self._sample.data_at, steps if training.feed.motion else steps[:1])
        seen = [*data, *(run.state_at(step).weights.T for step in steps)]
        low, sides = bounding_box(training.flat(np.concatenate(seen)))
        self._center = low + sides / 2
        self._scale = np.array([1, -1]) * (side - 2 * margin) / (sides.max() or 1)
        lattice = training.lattice
        colors = unit_colors(lattice) if lattice else loose_colors(training.model.units)
        self._colors = [f"#{r:02x}{g:02x}{b:02x}" for r, g, b in colors.tolist()]

    def take(self, step: int) -> Still:
        run, model, lattice = self._run, self._run.experiment.model, self._run.flat_lattice
        units = self._place(run.state_at(step).weights.T)
        links = run.links_at(step)[: None if model.has_neighborhood or model.learns_links else 0]
        triangles = lattice.triangles if lattice else np.empty((0, 3), dtype=int)
        metrics = run.metrics if step == run.steps else run.metrics_at(step)
        return Still(
            points=self._place(self._sample.seen(self._sample.rows_at(step), step)),
            units=units,
            colors=self._colors[: len(units)],
            links=units[links],
            flipped=units[triangles[flipped(units, triangles)]],
            dead=units[metrics.wins == 0],
        )

    def _place(self, vectors: Floats) -> Floats:
        return self._side / 2 + (self._run.training.flat(vectors) - self._center) * self._scale


class Bitmap:
    """It is drawn some times finer than it is needed, since shrinking smooths Pillow's lines."""

    def __init__(self, mode: str, size: tuple[int, int], paper: str | int, finer: int) -> None:
        self.image = Image.new(mode, (finer * size[0], finer * size[1]), paper)
        self.pen, self._finer = ImageDraw.Draw(self.image), finer

    def dots(self, places: Floats, side: float, color: str | int) -> None:
        pixels = round(side * self._finer)
        square = np.array(list(np.ndindex(pixels, pixels))) - pixels // 2
        self.pen.point((self._finer * places[:, None] + square).astype(np.float32), color)

    def lines(self, ends: Floats, width: float, color: str | int) -> None:
        for line in (self._finer * ends).reshape(-1, 4).tolist():
            self.pen.line(line, color, max(1, round(self._finer * width)))

    def triangles(self, corners: Floats, color: str | int) -> None:
        for triangle in (self._finer * corners).reshape(-1, 6).tolist():
            self.pen.polygon(triangle, color)

    def circles(self, places: Floats, radius: float, colors: Sequence[str | int]) -> None:
        for place, color in zip((self._finer * places).tolist(), colors, strict=True):
            self.pen.circle(place, self._finer * radius, color)
