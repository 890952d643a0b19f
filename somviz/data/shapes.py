"""Distributions in and around the unit square. Each draws `count` points, (count, 2).

Asking for more points adds to the same ones, so the picture holds still as a map is resized.
"""

from collections.abc import Callable

import numpy as np

from somviz.arrays import Bools, Floats
from somviz.streams import Stream


def square(stream: Stream, count: int) -> Floats:
    return stream.uniform(count, 2)


def disc(stream: Stream, count: int) -> Floats:
    return _fill(stream, count, lambda x, y: np.hypot(x - 0.5, y - 0.5) < 0.5)


def triangle(stream: Stream, count: int) -> Floats:
    return _fill(stream, count, lambda x, y: y < 0.9 * (1 - 2 * abs(x - 0.5)))


def ring(stream: Stream, count: int) -> Floats:
    return _fill(stream, count, lambda x, y: abs(np.hypot(x - 0.5, y - 0.5) - 0.4) < 0.1)


def two_rings(stream: Stream, count: int) -> Floats:
    points = 0.52 * ring(stream, count)
    points[1::2] = 1 - points[1::2]
    return points


def cross(stream: Stream, count: int) -> Floats:
    return _fill(stream, count, lambda x, y: np.minimum(abs(x - 0.5), abs(y - 0.5)) < 0.15)


def cactus(stream: Stream, count: int) -> Floats:
    def inside(x: Floats, y: Floats) -> Bools:
        def limb(left: float, right: float, bottom: float, top: float, width: float) -> Bools:
            return np.hypot(x - x.clip(left, right), y - y.clip(bottom, top)) < width

        trunk = limb(0.5, 0.5, 0, 0.89, 0.11)
        left_arm = limb(0.15, 0.5, 0.35, 0.35, 0.07) | limb(0.15, 0.15, 0.35, 0.65, 0.07)
        right_arm = limb(0.5, 0.85, 0.52, 0.52, 0.07) | limb(0.85, 0.85, 0.52, 0.82, 0.07)
        return trunk | left_arm | right_arm

    return _fill(stream, count, inside)


def spiral(stream: Stream, count: int) -> Floats:
    along, across = stream.uniform(count, 2).T
    out = np.sqrt(0.02 + 0.98 * along)  # the outer turns are longer and get more points
    return 0.5 + _polar(0.5 * out + 0.06 * (across - 0.5), turns=2.2 * out)


def moons(stream: Stream, count: int) -> Floats:
    along, across = stream.uniform(count, 2).T
    arc = _polar(0.31 + 0.09 * (across - 0.5), turns=along / 2) - [0.155, 0.06]
    arc[1::2] *= -1
    return 0.5 + arc


def wave(stream: Stream, count: int) -> Floats:
    x, across = stream.uniform(count, 2).T
    return np.column_stack([x, 0.5 + 0.25 * np.sin(3 * np.pi * x) + 0.14 * (across - 0.5)])


def strip(stream: Stream, count: int) -> Floats:
    return stream.uniform(count, 2) * [1, 0.12] + [0, 0.44]


def gaussian(stream: Stream, count: int) -> Floats:
    return 0.5 + 0.06 * stream.normal(count, 2)


def clusters(stream: Stream, count: int) -> Floats:
    tenths = np.repeat([[0.2, 0.2], [0.8, 0.25], [0.5, 0.8]], [7, 2, 1], axis=0)
    return np.resize(tenths, (count, 2)) + 0.04 * stream.normal(count, 2)


def two_densities(stream: Stream, count: int) -> Floats:
    points = stream.uniform(count, 2) * [0.5, 1]
    points[4::5, 0] += 0.5
    return points


def fovea(stream: Stream, count: int) -> Floats:
    out, turns = stream.uniform(count, 2).T
    return 0.5 + _polar(0.5 * (8**out - 1) / 7, turns)


def _fill(stream: Stream, count: int, inside: Callable[[Floats, Floats], Bools]) -> Floats:
    """Throw points at the unit square and keep those that land inside."""
    points = np.empty((0, 2))
    while len(points) < count:
        thrown = stream.uniform(count, 2)
        points = np.concatenate([points, thrown[inside(*thrown.T)]])
    return points[:count]


def _polar(radius: Floats, turns: Floats) -> Floats:
    return np.column_stack([radius * np.cos(2 * np.pi * turns), radius * np.sin(2 * np.pi * turns)])
