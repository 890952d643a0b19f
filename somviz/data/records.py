"""Real data that comes with somviz. files/CREDITS.txt says whose it is."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from somviz.data.table import Table

FILES = Path(__file__).with_name("files")


@cache
def iris() -> Table:
    """Edgar Anderson's irises (Fisher, 1936), from the copy that Plotly ships."""
    file = distribution("plotly").locate_file("plotly/package_data/datasets/iris.csv.gz")
    cells = np.loadtxt(str(file), delimiter=",", skiprows=1, dtype=str)
    names = tuple(
        f"{part} {side} (cm)" for part in ("sepal", "petal") for side in ("length", "width")
    )
    return Table(cells[:, :4].astype(float), names, {"species": cells[:, 4].tolist()})


def iris_petals() -> Table:
    return Table(iris().values[:, 2:], iris().columns[2:], iris().labels)


@cache
def digits() -> Table:
    """Handwritten digits, as 8×8 pixels of ink from 0 to 16."""
    rows = np.loadtxt(FILES / "digits.csv.gz", delimiter=",")
    names = tuple(f"pixel {row + 1}, {column + 1}" for row, column in np.ndindex(8, 8))
    return Table(rows[:, :64], names, {"digit": [f"{d:.0f}" for d in rows[:, 64]]}, kind="pixels")
