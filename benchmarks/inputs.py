"""Files to time the readers on, in each format that somviz reads."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
from openpyxl import Workbook
from PIL import Image

from somviz.arrays import Floats


def clusters(rows: int, columns: int) -> Floats:
    random = np.random.default_rng(rows)
    centers = 3 * random.normal(size=(5, columns))
    return (random.normal(size=(rows, columns)) + centers[random.integers(5, size=rows)]).round(4)


def _names(values: Floats) -> list[str]:
    return [f"x{k}" for k in range(values.shape[1])]


def _text(values: Floats, mark: str, *head: str) -> bytes:
    np.savetxt(file := io.BytesIO(), values, "%.10g", mark, header="\n".join(head), comments="")
    return file.getvalue()


def csv(values: Floats) -> bytes:
    return _text(values, ",", ",".join(_names(values)))


def _european(values: Floats) -> bytes:
    return _text(values, ";", ";".join(_names(values))).replace(b".", b",")


def _xlsx(values: Floats) -> bytes:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in (_names(values), *values.tolist()):
        sheet.append(row)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _arff(values: Floats) -> bytes:
    attributes = (f"@attribute {name} real" for name in _names(values))
    return _text(values, ",", "@relation clusters", *attributes, "@data")


def _lrn(values: Floats) -> bytes:
    rows, columns = values.shape
    head = rows, columns, "\t".join("1" * columns), "\t".join(_names(values))
    return _text(values, "\t", *(f"% {line}" for line in head))


def _tsplib(values: Floats) -> bytes:
    cities = np.column_stack([np.arange(len(values)) + 1, values[:, :2]])
    return _text(cities, " ", "EDGE_WEIGHT_TYPE: EUC_2D", "NODE_COORD_SECTION")


WRITERS: dict[str, Callable[[Floats], bytes]] = {
    "CSV": csv,
    "CSV with decimal commas": _european,
    "xlsx": _xlsx,
    "ARFF": _arff,
    ".lrn": _lrn,
    "SOM_PAK": lambda values: _text(values, " ", str(values.shape[1])),
    "TSPLIB": _tsplib,
}


def picture(folder: Path, side: int) -> Path:
    """A colorful disc on white, which serves as a photo and as a silhouette."""
    y, x = np.indices((side, side)) / side
    colors = 200 * np.stack([x, y, x * y], axis=-1)
    colors[np.hypot(x - 0.5, y - 0.5) > 0.4] = 255
    Image.fromarray(colors.astype(np.uint8)).save(path := folder / f"{side}.png")
    return path
