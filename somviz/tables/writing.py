"""Write CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable


def to_csv(head: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    writer = csv.writer(file := io.StringIO())
    writer.writerow(map(_as_text, head))
    writer.writerows(map(_as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _as_text(cell: object) -> object:
    """A spreadsheet would run =1+1 as a formula, unless an apostrophe marks it as text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell
