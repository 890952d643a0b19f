"""Colors that color-blind viewers can tell apart, on a light or a dark page."""

import numpy as np

from somviz.arrays import Ints
from somviz.engine.lattice import Lattice

BLUE, ORANGE, GRAY = "#2f86d6", "#dd7a0b", "#868d99"

# For a few things that are also told apart by a label or a dash.
DISTINCT = (
    BLUE,
    ORANGE,
    "#1fa187",
    "#c9609f",
    "#8a6fd9",
    "#a89a16",
    "#38b6d6",
    "#cc3e2c",
    "#6fae3a",
    "#8c6d5a",
)
LETTERS = "ABCDEF"

# Blue to orange one way and dark to light the other: neither needs red-green vision.
_CORNERS = np.array([[[48, 84, 214], [204, 62, 44]], [[56, 200, 226], [242, 190, 30]]])


def unit_colors(lattice: Lattice) -> Ints:
    """(units, 3) red, green and blue, by position on the lattice."""
    positions = lattice.positions[:, np.array(lattice.shape) > 1]
    shares = (positions / np.maximum(1e-9, positions.max(axis=0))).T
    if len(shares) < 2:  # a chain goes round three sides of the palette
        along = np.linspace(0, 3, lattice.units)
        down, across = np.minimum(along, 3 - along).clip(0, 1), (along - 1).clip(0, 1)
    else:
        down, across = shares[-2:]
    colors = np.einsum("ru,cu,rck->uk", [1 - down, down], [1 - across, across], _CORNERS)
    if len(shares) == 3:  # a block's later layers are paler
        colors += 0.45 * shares[0][:, None] * (235 - colors)
    return colors.round().astype(np.uint8)


def loose_colors(units: int) -> Ints:
    """For units with no lattice, by index. In a growing gas, that runs from old to new."""
    return unit_colors(Lattice((units,), (False,)))
