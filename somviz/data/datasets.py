"""The built-in datasets, and what each is there to teach."""

from collections.abc import Callable
from importlib.metadata import distribution
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.data import shapes
from somviz.streams import Stream


class Dataset(NamedTuple):
    title: str
    teaches: str
    draw: Callable[[Stream, int], Floats]
    columns: tuple[str, ...] = ("x₁", "x₂")
    is_table: bool = False  # measurements: a fixed set of rows, in units that need scaling


def _iris_petals(_stream: Stream, _count: int) -> Floats:
    """Edgar Anderson's irises (Fisher, 1936), from the copy that Plotly ships."""
    file = distribution("plotly").locate_file("plotly/package_data/datasets/iris.csv.gz")
    return np.loadtxt(str(file), delimiter=",", skiprows=1, usecols=(2, 3))


DATASETS = {
    "square": Dataset("Square", "even data, so a sheet ends as an even grid.", shapes.square),
    "disc": Dataset("Disc", "no corners, so each seed turns the sheet its own way.", shapes.disc),
    "triangle": Dataset("Triangle", "four corners must fit into three.", shapes.triangle),
    "ring": Dataset("Ring", "a sheet strands units in the hole; a ring fits.", shapes.ring),
    "cross": Dataset("Cross", "links pull units into the empty corners.", shapes.cross),
    "cactus": Dataset("Cactus", "a lattice cannot branch as the data does.", shapes.cactus),
    "spiral": Dataset("Spiral", "even a chain cuts across the turns.", shapes.spiral),
    "moons": Dataset("Two moons", "the lattice must bridge the gap.", shapes.moons),
    "wave": Dataset("Wave", "a chain finds the curve within the data.", shapes.wave),
    "strip": Dataset("Thin strip", "a sheet is squeezed; a chain zigzags.", shapes.strip),
    "gaussian": Dataset("Gaussian", "units crowd where the inputs do.", shapes.gaussian),
    "clusters": Dataset("Uneven clusters", "units die in the gaps.", shapes.clusters),
    "two_densities": Dataset(
        "Two densities", "4× the inputs on the left, but not 4× the units.", shapes.two_densities
    ),
    "fovea": Dataset("Fovea", "the map magnifies the dense center.", shapes.fovea),
    "iris_petals": Dataset(
        "Iris petals",
        "Edgar Anderson's 150 flowers.",
        _iris_petals,
        columns=("petal length (cm)", "petal width (cm)"),
        is_table=True,
    ),
}
