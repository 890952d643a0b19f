"""The built-in datasets, and what each is there to teach."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from somviz.arrays import Floats
from somviz.data import records, shapes, solids
from somviz.data.table import Table, unnamed
from somviz.streams import Purpose, Stream


class Dataset(NamedTuple):
    title: str
    teaches: str
    draw: Callable[[Stream, int], Floats | Table]
    is_fixed: bool = False  # real rows, which no seed or number of points changes

    def table(self, stream: Stream, count: int) -> Table:
        drawn = self.draw(stream, count)
        return drawn if isinstance(drawn, Table) else unnamed(drawn)

    def shape(self, count: int) -> tuple[int, int]:
        """That of the table, without drawing it."""
        rows, columns = _least(self).values.shape
        return rows if self.is_fixed else count, columns


@cache
def _least(dataset: Dataset) -> Table:
    return dataset.table(Stream(0, Purpose.DATA), 1)


def _fixed(title: str, teaches: str, load: Callable[[], Table]) -> Dataset:
    return Dataset(title, teaches, lambda _stream, _count: load(), is_fixed=True)


def _colors(stream: Stream, count: int) -> Table:
    return Table(255 * solids.cube(stream, count), ("red", "green", "blue"), kind="colors")


DATASETS = {
    "square": Dataset("Square", "even data, so a sheet ends as an even grid.", shapes.square),
    "disc": Dataset("Disc", "no corners, so each seed turns the sheet its own way.", shapes.disc),
    "triangle": Dataset("Triangle", "four corners must fit into three.", shapes.triangle),
    "ring": Dataset("Ring", "a sheet strands units in the hole; a ring fits.", shapes.ring),
    "two_rings": Dataset("Two rings", "a lattice can neither tear nor part.", shapes.two_rings),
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
    "iris_petals": _fixed("Iris petals", "Edgar Anderson's 150 flowers.", records.iris_petals),
    "sphere": Dataset("Sphere", "a sheet wraps it, and leaves a seam.", solids.sphere),
    "swiss_roll": Dataset("Swiss roll", "the map cuts across the turns.", solids.swiss_roll),
    "cube": Dataset("Cube", "a sheet must crumple; a block fits.", solids.cube),
    "colors": Dataset("Colors", "red, green and blue, laid out flat.", _colors),
    "iris": _fixed("Iris", "Anderson's flowers, in 4 dimensions.", records.iris),
    "digits": _fixed("Digits", "8×8 pixels, by Alpaydin and Kaynak.", records.digits),
}
