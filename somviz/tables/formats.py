"""The field's own formats. Each reader returns None for text that is not in its format."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence

from somviz import limits
from somviz.tables.grid import Grid, Row, grid_of

_TOP = 100_000  # characters within which a format must show itself


def som_pak(text: str) -> Grid | None:
    """A line with the number of dimensions, then rows of numbers, each with any labels."""
    opening = re.match(r"(?:\s*#.*\n)*\s*(\d{1,4})[ \t]*(?:(?:hexa|rect)\b.*)?\n", text[:_TOP])
    if not opening or (size := int(opening[1])) < 2:
        return None
    rows = [(n, line.split()) for n, line in _lines(text, "#")][1:]
    if not rows or len(rows[0][1]) < size:
        return None
    listed = re.search(r"^#n\s(.*)", text[:_TOP], re.MULTILINE)
    names = [*(listed[1].split() if listed else []), *[""] * size][:size]
    cells = [
        (
            n,
            ["" if word == "x" else word for word in words[:size]]
            + [" ".join(words[size:])] * (len(words) >= size),
        )
        for n, words in rows
    ]
    has_labels = any(len(words) > size for _, words in rows)
    grid = grid_of([*names, "label"], cells, ["Read as SOM_PAK."])
    return grid._replace(features=range(size), labels=[size] * has_labels)


def lrn(text: str) -> Grid | None:
    """Four lines after %: the rows, the columns, each column's type, and their names."""
    line = r"%(.*)\n\s*"
    opening = re.match(rf"(?:\s*#.*\n)*\s*%\s*(\d+)\s*\n%\s*\d+\s*\n{line}{line}", text[:_TOP])
    if not opening:
        return None
    types = opening[2].split()
    names = opening[3].strip().split("\t" if "\t" in opening[3] else None)
    rows = [(n, line.split("\t" if "\t" in line else None)) for n, line in _lines(text, "#%")]
    _require_count(rows, opening[1])
    features, labels = (
        [k for k, t in enumerate(types[: len(names)]) if t == kind] for kind in "13"
    )
    return grid_of(names, rows, ["Read as a Databionic .lrn file."])._replace(
        features=features, labels=labels
    )


def arff(text: str) -> Grid | None:
    """Attributes, each with its type, and then the rows."""
    if not re.search(r"^[ \t]*@relation\b", text[:_TOP], re.IGNORECASE | re.MULTILINE):
        return None
    declaration = re.compile(
        r"""@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))\s*(.*)""", re.IGNORECASE
    )
    names: list[str] = []
    features, lines = [], _lines(text, "%")
    for _, line in lines:
        if line.lower().startswith("@data"):
            break
        if found := declaration.match(line):
            if found[4].lower().startswith(("real", "numeric", "integer")):
                features.append(len(names))
            names.append(found[1] or found[2] or found[3] or "")
    rows = []
    for number, line in lines:
        if line.startswith("{"):
            raise ValueError(f"row {number} is sparse ARFF, which somviz does not read")
        quote = '"' if '"' in line else "'"
        rows.append(
            (number, next(csv.reader([line[:_TOP]], quotechar=quote, skipinitialspace=True)))
        )
    labels = [k for k in range(len(names)) if k not in features]
    return grid_of(names, rows, ["Read as ARFF."])._replace(features=features, labels=labels)


def tsplib(text: str) -> Grid | None:
    """Keywords, and then each city's number and coordinates."""
    if not re.search(r"^[ \t]*(EDGE_WEIGHT_TYPE|NODE_COORD_SECTION)\b", text[:_TOP], re.MULTILINE):
        return None
    lines = _lines(text, "")
    if not any(
        line.startswith(("NODE_COORD_SECTION", "DISPLAY_DATA_SECTION")) for _, line in lines
    ):
        raise ValueError("this TSPLIB file gives distances only, and a map needs coordinates")
    rows = []
    for number, line in lines:
        if line[0].isalpha():
            break
        rows.append((number, line.split()))
    if declared := re.search(r"^[ \t]*DIMENSION\s*:\s*(\d+)", text[:_TOP], re.MULTILINE):
        _require_count(rows, declared[1])
    notes = ["Read as TSPLIB."]
    if not re.search(r"EUC_[23]D", text[:_TOP]):
        notes.append("Its own kind of distance is not used: the coordinates are taken as flat.")
    names = ["city", "x", "y", "z"][: len(rows[0][1]) if rows else 3]
    return grid_of(names, rows, notes)._replace(
        features=range(1, len(names)), labels=(), kind="coordinates"
    )


FORMATS: tuple[Callable[[str], Grid | None], ...] = (arff, lrn, tsplib, som_pak)


def _lines(text: str, comments: str) -> Iterator[tuple[int, str]]:
    limits.check_cells(text.count("\n") - 2 * limits.COLUMNS, 0, sum(map(text.count, " \t,")) // 2)
    for number, line in enumerate(text.split("\n"), start=1):
        if (line := line.strip()) and line[0] not in comments:
            yield number, line


def _require_count(rows: Sequence[Row], declared: str) -> None:
    if len(rows) != int(declared):
        raise ValueError(f"the file declares {declared} rows, but it has {len(rows)}")
