"""A file as rows of text cells, before anything is known of what they mean."""

import csv
import io
import re
import zipfile
import zlib
from typing import NamedTuple

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook

from somviz import limits
from somviz.tables.numbers import readings
from somviz.tables.options import DELIMITERS

_SAMPLE = 8000  # characters from which the delimiter is guessed


class Cells(NamedTuple):
    rows: list[tuple[str, ...]]  # blank ones too, so that each keeps its number
    guessed: dict[str, object]  # by the name of the option
    sheets: tuple[str, ...] = ()


def decode(content: bytes, code_page: str) -> str:
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", code_page], threshold=1).best()
    if match is None:
        raise ValueError(f"the file is not a workbook, nor text in UTF-8, UTF-16 or {code_page}")
    text = str(match)
    if (at := text.find("\0")) >= 0:
        row = text.count("\n", 0, at) + 1
        raise ValueError(f"row {row:,} has a NUL character, so the file is damaged or is not text")
    return text


def split_text(text: str, delimiter: str | None) -> Cells:
    if declared := re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE):
        text = text[declared.end() :]
    mark = (
        DELIMITERS[delimiter] if delimiter else declared[1] if declared else _guess_delimiter(text)
    )
    lines = max(text.count("\n"), text.count("\r"))
    limits.check_cells(lines - 100, 0, text.count(mark) if mark.strip(" ") else 0)
    if mark == " ":
        text = re.sub(r"[ \t]+(?=[\r\n]|\Z)", "", re.sub(r"[ \t]+", " ", text))
        limits.check_cells(0, 0, text.count(" "))
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=mark or "\0",
        skipinitialspace=True,
        strict=mark != " ",
    )
    rows: list[tuple[str, ...]] = []
    try:
        for row in reader:  # in one call, a long file would keep every other visitor waiting
            rows.append(tuple(row))  # unlike lists, tuples soon cost the collector nothing
    except csv.Error as error:
        raise ValueError(f"row {len(rows) + 1:,} has a stray or unclosed quote ({error})") from None
    return Cells(rows, {"delimiter": next((k for k, v in DELIMITERS.items() if v == mark), None)})


def _guess_delimiter(text: str) -> str:
    """From a stretch of whole lines that begins below any titles."""
    lines = [line for line in text[: 40 * _SAMPLE].splitlines() if line.strip()][:200]
    lines = lines[len(lines) // 3 : -1 if len(lines) > 20 else None]
    sample = re.sub(" +", " ", "\n".join(line.strip(" ")[:_SAMPLE] for line in lines))
    sample = (
        sample[: max(_SAMPLE, sample.rfind("\n", 0, 2 * _SAMPLE))] if sample[_SAMPLE:] else sample
    )
    # A tab or a semicolon on every line is no accident, whatever commas stand between them.
    for mark in "\t;":
        if sum(mark in line for line in lines) > 0.8 * len(lines):
            return mark
    if _share_of_numbers(lines, None) > _share_of_numbers(lines, ",") and " " in sample:
        return " "  # as in 1,5 2,25
    from clevercsv import Detector  # slow to import, and most runs read no file

    dialect = Detector().detect(sample, delimiters=[",", " ", "|"]) if sample else None
    return (dialect.delimiter or "") if dialect else ","


def _share_of_numbers(lines: list[str], mark: str | None) -> float:
    cells = [cell.strip() for line in lines[:20] for cell in line[:_SAMPLE].split(mark)]
    return sum(map(bool, map(readings, cells))) / max(1, len(cells))


def split_workbook(content: bytes, sheet: int | None) -> Cells:
    try:
        _check_unpacked(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = tuple(workbook.sheet_names)
        if sheet is not None and sheet >= len(names):
            raise ValueError(f"sheet is {sheet}, but the workbook has only {len(names)}")
        sheets = {
            n: workbook.get_sheet_by_index(n, load_merged_cells=False)
            for n in range(len(names))
            if sheet in (None, n)
        }
        largest = max(sheets, key=lambda n: sheets[n].height * sheets[n].width)
        chosen = sheets[largest]
        limits.check_cells(chosen.height - 100, chosen.width, chosen.height * chosen.width)
        rows = chosen.to_python(skip_empty_area=False) if chosen.height else []
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        NotImplementedError,
        RuntimeError,
    ) as error:
        raise ValueError(f"the file is not a workbook that can be read: {error}") from None
    guessed: dict[str, object] = {"sheet": largest}
    if any(isinstance(cell, float) for row in rows[:200] for cell in row):
        guessed["decimal"] = "point"  # as Python writes them
    return Cells([tuple(map(_as_text, row)) for row in rows], guessed, names)


def _as_text(cell: object) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else str(cell).replace("\0", "")


def _check_unpacked(content: bytes) -> None:
    """A small workbook can unpack to a huge one, or hold one cell in a far corner."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    if (size := sum(part.file_size for part in archive.infolist())) > limits.UNPACKED_BYTES:
        raise ValueError(
            f"the workbook unpacks to {size / 1e6:,.0f} MB, and the limit is "
            f"{limits.UNPACKED_BYTES / 1e6:,.0f} MB; save it as CSV"
        )
    for name in archive.namelist():
        if re.search(r"worksheets/[^/]*\.xml$", name):
            xml = archive.read(name)
            last_row = re.search(rb' r="(\d+)"', xml[xml.rfind(b"row r=") :][:40])
            width = next((26**n for n in (3, 2) if re.search(rb' r="[A-Z]{%d}' % n, xml)), 26)
            if last_row and int(last_row[1]) * width > 10 * limits.CELLS:
                raise ValueError(
                    "the workbook has cells too far out; delete them, or save it as CSV"
                )
