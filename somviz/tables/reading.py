"""Decide what each column of a file is, and make a table of it."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from somviz import limits
from somviz.arrays import Bools, Floats
from somviz.data.checks import LARGEST
from somviz.data.table import Table
from somviz.lazy import lazy
from somviz.settings import validated
from somviz.tables.cells import Cells, decode, split_text, split_workbook
from somviz.tables.formats import FORMATS
from somviz.tables.grid import Grid, find_grid, some
from somviz.tables.labels import find_slips
from somviz.tables.numbers import MISSING, readings, to_numbers
from somviz.tables.options import DECIMALS, Reading

_IDENTIFIER = re.compile(
    r"(?i:(.*[\s_.-])?(id|key|index|idx|no|nr|serial)\.?|#|row ?(id|names?|number)?|unnamed: \d+)"
    r"|.*[a-z]I[dD]|(?i:id)[\s_.-].*"
)
_SAMPLE = 2000  # cells of a column, from which its role and the decimal mark are guessed


def read_table(path: str | PathLike[str], **options: Any) -> Table:
    """Read CSV, TSV, space-separated text, xlsx, SOM_PAK, .lrn, ARFF or TSPLIB.

    `Reading` lists the options. The table's `notes` say what was guessed or left out.
    """
    return parse_table(read_bytes(path), validated(Reading, options))


def parse_table(content: bytes, reading: Reading) -> Table:
    """The table, which remembers its file's digest and how it was read."""
    source = reading.model_dump(mode="json") | {"digest": digest_of(content)}
    return replace(Sheet(content, reading).table, source=source)


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None


def digest_of(content: bytes) -> str:
    """What stands for a file in a link. The data cannot be read from it."""
    return hashlib.sha256(content).hexdigest()[:16]


class Sheet:
    """A file as it was understood. That can be shown even where it makes no table."""

    def __init__(self, content: bytes, options: Reading) -> None:
        limits.check_file(len(content))
        self.options = options
        cells, self.grid = _find(content, options)
        self.sheets, self.guessed = cells.sheets, cells.guessed
        self.names = _distinct(self.grid.names)
        self._samples = [
            self.grid.cells(k)[:: len(self.grid.file_rows) // _SAMPLE + 1]
            for k in range(len(self.names))
        ]
        self._numeric = [k for k, cells in enumerate(self._samples) if _is_numeric(cells)]

    @lazy
    def decimal(self) -> str:
        """The mark under which more cells are numbers."""
        if known := self.options.decimal or self.guessed.get("decimal"):
            return str(known)
        marked = [
            cell
            for k in self._numeric[:50]
            for cell in self._samples[k][:400]
            if not cell.isdecimal()
        ]
        votes = [marks.pop() for marks in map(readings, marked) if len(marks) == 1]
        if votes:
            return "comma" if votes.count(",") > votes.count(".") else "point"
        # All that is left is the likes of 1,250. Semicolons suggest a land of decimal commas.
        doubtful = r"\d[,.]\d" if self.guessed.get("delimiter") == "semicolon" else r"\d,\d"
        for k in self._numeric:
            if re.search(doubtful, self.grid.columns[k]):
                column = self.grid.cells(k)
                row = next(n for n, cell in enumerate(column) if re.search(doubtful, cell))
                if len(marks := readings(column[row])) == 1:
                    return "comma" if "," in marks else "point"
                if marks:
                    raise ValueError(
                        f"{self._place(row, k)} could have decimals or thousands; "
                        "set the decimal mark to point or comma"
                    )
        return "point"

    @lazy
    def features(self) -> list[int]:
        if (given := self._given("features")) is not None:
            return given
        labels = self.options.labels or ()
        numeric = [k for k in self._numeric if k not in labels and not self._is_sparse(k)]
        return [k for k in numeric if not self._is_identifier(k)] or numeric

    @lazy
    def labels(self) -> list[int]:
        if (given := self._given("labels")) is None:
            given = [
                k for k, cells in enumerate(self._samples) if k not in self._numeric and any(cells)
            ]
            # One that groups the rows says more on a map than one that names each.
            given.sort(key=lambda k: 2 * len(set(self._samples[k])) > len(self._samples[k]))
        return [k for k in given if k not in self.features]

    @lazy
    def table(self) -> Table:
        if not self.features:
            raise ValueError("no column holds numbers; check the delimiter, or pick the features")
        values = np.column_stack([self._numbers(k) for k in self.features])
        is_whole = np.asarray(~np.isnan(values).any(axis=1))
        if not is_whole.any():
            raise ValueError("every row lacks a value; leave out the features that have gaps")
        rows, notes = np.array(self.grid.file_rows), list(self.grid.notes)
        if len(self.sheets) > 1:
            sheet = self.sheets[int(str(self.guessed["sheet"]))]
            notes.append(f"Of {len(self.sheets)} sheets, {sheet!r} was read.")
        if gaps := rows[~is_whole].astype(str).tolist():
            share = f"{len(gaps):,} of {len(rows):,} rows"
            notes.append(f"Left out {share} for missing values: {some(gaps, 'row')}.")
        used = {*self.features, *self.labels}
        unused = [
            k for k, text in enumerate(self.grid.columns) if k not in used and text.strip("\0")
        ]
        if unused:
            notes.append(
                f"Not used as features: {some([repr(self.names[k]) for k in unused], 'column')}."
            )
        names = tuple(self.names[k] for k in self.features)
        labels, others = (self._texts(columns, is_whole) for columns in (self.labels, unused))
        for name, texts in labels.items():
            if slips := find_slips(texts):
                labels[name] = [slips.get(text, text) for text in texts]
                pairs = [f"{slip!r} as {usual!r}" for slip, usual in slips.items()]
                notes.append(f"In {name!r}, read the {some(pairs, 'label')}.")
        return Table(
            values[is_whole],
            names,
            labels,
            tuple(notes),
            self.grid.kind,
            others,
            rows[is_whole],
            len(gaps),
        )

    def _given(self, role: str) -> list[int] | None:
        given = getattr(self.options, role)
        given = getattr(self.grid, role) if given is None else given
        if given and max(given) >= len(self.names):
            raise ValueError(
                f"{role} has column {max(given)}, but they end at {len(self.names) - 1}"
            )
        return None if given is None else list(dict.fromkeys(given))

    def _numbers(self, k: int) -> Floats:
        values, strays = to_numbers(self.grid.columns[k], DECIMALS[self.decimal])
        strays |= abs(values) > LARGEST
        if strays.any() and not self.options.skip_strays:
            others = f" (nor are {strays.sum() - 1:,} more in its column)" * int(strays.sum() > 1)
            raise ValueError(
                f"{self._place(int(strays.argmax()), k)} is not a number with a decimal "
                f"{self.decimal}{others}; correct it, or leave out rows with stray words"
            )
        return np.where(strays, np.nan, values)

    def _texts(self, columns: Sequence[int], kept: Bools) -> dict[str, list[str]]:
        return {self.names[k]: list(compress(self.grid.cells(k), kept.tolist())) for k in columns}

    def _is_sparse(self, k: int) -> bool:
        return 2 * sum(cell in MISSING for cell in self._samples[k]) > len(self._samples[k])

    def _is_identifier(self, k: int) -> bool:
        """Whole numbers that are named as identifiers, or that count the rows."""
        if not all(
            cell.isdecimal() and len(cell) < 30 for cell in self._samples[k] if cell not in MISSING
        ):
            return False
        if _IDENTIFIER.fullmatch(self.grid.names[k]) or (
            k == 0 and self.grid.header and not self.grid.names[k]
        ):
            return True
        cells = self.grid.cells(k)
        counts = cells[0].isdecimal() and cells == list(
            map(str, range(int(cells[0]), int(cells[0]) + len(cells)))
        )
        return counts and len(cells) > 5 and len(self._numeric) > 2

    def _place(self, row: int, k: int) -> str:
        cell = self.grid.cells(k)[row]
        return f"row {self.grid.file_rows[row]:,}, column {self.names[k]!r:.60}: {cell[:30]!r}"


def _find(content: bytes, options: Reading) -> tuple[Cells, Grid]:
    """The cells are returned without their rows, which the grid now holds."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError("this is an old or a locked workbook; save it as xlsx or CSV")
    if content.startswith(b"PK\x03\x04"):
        cells = split_workbook(content, options.sheet)
    else:
        text = decode(content, options.code_page).replace("\r\n", "\n").replace("\r", "\n")
        for read in () if options.delimiter else FORMATS:
            if grid := read(text):
                return Cells([], {}), grid
        cells = split_text(text, options.delimiter)
    return cells._replace(rows=[]), find_grid(cells.rows, options.header)


def _is_numeric(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell not in MISSING]
    filled = filled[:: len(filled) // 100 + 1]
    return 2 * sum(map(bool, map(readings, filled))) >= len(filled) > 0


def _distinct(names: list[str]) -> list[str]:
    distinct: list[str] = []
    for k, name in enumerate(names):
        name = name or f"column {k + 1}"
        distinct.append(f"{name} ({k + 1})" if name in distinct else name)
    return distinct
