"""How data moves. `progress` runs from 0 to 1 over all the phases."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats

Box = tuple[Floats, Floats]  # the data's lowest corner, and its sides

JUMP_AT = 0.5
_WAY = 1.1  # in sides of the box, so that the data ends clear of where it began


class Motion(NamedTuple):
    timing: Callable[[Floats], Floats]  # from the progress to the share of the way
    path: Callable[[Floats, Floats, Box], Floats]


def steadily(progress: Floats) -> Floats:
    return progress


def suddenly(progress: Floats) -> Floats:
    return np.where(progress < JUMP_AT, 0.0, 1.0)


def shift(points: Floats, share: Floats, box: Box) -> Floats:
    """Along the diagonal of the box."""
    return points + _WAY * share[:, None] * box[1]


def rotate(points: Floats, share: Floats, box: Box) -> Floats:
    """Half a turn about the middle of the box, in the plane of the first two columns.

    >>> rotate(np.array([[2.0, 1]]), np.array([0.5]), (np.zeros(2), np.full(2, 2))).tolist()
    [[1.0, 2.0]]
    """
    middle = complex(*(box[0] + box[1] / 2)[:2])
    turned = middle + (points[:, 0] + 1j * points[:, 1] - middle) * np.exp(1j * np.pi * share)
    return np.column_stack([turned.real, turned.imag, points[:, 2:]])


MOTIONS = {
    "drift": Motion(steadily, shift),
    "jump": Motion(suddenly, shift),
    "turn": Motion(steadily, rotate),
}
