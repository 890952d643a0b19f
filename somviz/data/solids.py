"""Shapes of three dimensions, within the unit cube. Each returns (count, 3)."""

import numpy as np

from somviz.arrays import Floats
from somviz.engine.vectors import to_unit_length
from somviz.streams import Stream


def cube(stream: Stream, count: int) -> Floats:
    return stream.uniform(count, 3)


def sphere(stream: Stream, count: int) -> Floats:
    """The surface alone."""
    return 0.5 + 0.5 * to_unit_length(stream.normal(count, 3))


def swiss_roll(stream: Stream, count: int) -> Floats:
    """A sheet rolled up one and a half times, evenly covered."""
    along, across = stream.uniform(count, 2).T
    radius = np.sqrt(1 + 8 * along) / 6
    turn = 9 * np.pi * radius
    return np.column_stack([0.5 + radius * np.cos(turn), across, 0.5 + radius * np.sin(turn)])
