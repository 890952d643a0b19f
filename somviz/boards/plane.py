"""Drawings of a flat input space, with equal axes."""

from collections.abc import Iterator
from math import ceil, floor, log10

import numpy as np
from markupsafe import Markup

from somviz.arrays import Bools, Floats
from somviz.boards.markup import Content, tag
from somviz.boards.notation import number

_MARGIN = 38


def drawing(width: float, height: float, label: str, *shapes: Content, kind: str = "") -> Markup:
    box, style = f"0 0 {width} {height}", f"--height: {height}px"
    return tag(
        f"svg.drawing.{kind}", shapes, viewBox=box, style=style, role="img", aria_label=label
    )


def text(words: Content, place: Floats | tuple[float, float], kind: str = "") -> Markup:
    return tag(f"text.{kind}", words, x=float(place[0]), y=float(place[1]))


def circle(place: Floats, radius: float, kind: str, **attributes: object) -> Markup:
    return tag(f"circle.{kind}", cx=place[0], cy=place[1], r=radius, **attributes)


def lines(paths: Floats, kind: str, **attributes: object) -> Markup:
    """(paths, corners, 2) places. A path of one corner is a dot."""
    outline = "".join(
        "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in path) + "h0" for path in paths.tolist()
    )
    return tag(f"path.{kind}", d=outline, **attributes)


def diamond(place: Floats) -> Markup:
    return tag("path.input", d=f"M{place[0]:.1f} {place[1] - 8:.1f}l8 8-8 8-8-8z")


def translation(place: Floats) -> str:
    return f"{place[0]:.1f}px {place[1]:.1f}px"


class Plane:
    """A view that holds some (points, 2)."""

    def __init__(self, points: Floats, width: int, height: int) -> None:
        self.size = np.array([width, height])
        low, high = points.min(axis=0), points.max(axis=0)
        self._center = (low + high) / 2
        widest = ((high - low) / (self.size - 2 * _MARGIN)).max()
        # Where all is one point, there is still a picture to fill.
        grain = widest if widest > 1e-11 * abs(high).max() else (abs(high).max() or 1) / width
        self._scale = np.array([1, -1]) / grain

    def place(self, points: Floats) -> Floats:
        return self.size / 2 + (points - self._center) * self._scale

    def point_at(self, place: Floats) -> Floats:
        return (place - self.size / 2) / self._scale + self._center

    def shows(self, points: Floats) -> Bools:
        return np.asarray((abs(self.place(points) - self.size / 2) < self.size / 2).all(axis=-1))

    def draw(self, label: str, *shapes: Content, kind: str = "") -> Markup:
        width, height = self.size.tolist()
        frame = tag("rect.frame", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=6)
        # An inner svg cuts off what lies outside the view.
        inside = tag("svg", tag("g", self._grid()), shapes, width=width, height=height)
        return drawing(width, height, label, inside, frame, kind=kind)

    def _grid(self) -> Iterator[Markup]:
        width, height = self.size
        low, high = self.point_at(np.array([[34, height - 26], [width - 16, 10]]))
        gap = 70 / self._scale[0]
        power = 10.0 ** floor(log10(gap))
        step = next(power * factor for factor in (1, 2, 5, 10) if 1.3 * power * factor >= gap)
        for axis in (0, 1):
            for tick in range(ceil(low[axis] / step), floor(high[axis] / step) + 1):
                x, y = self.place(np.full(2, tick * step))
                label = number(tick * step, places=12)
                if axis == 0:
                    yield lines(np.array([[[x, 0], [x, height]]]), "grid")
                    yield text(label, (x, height - 11), "small")
                else:
                    yield lines(np.array([[[0, y], [width, y]]]), "grid")
                    yield text(label, (5, y), "small.left")
