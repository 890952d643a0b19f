"""How to read a file. Whatever is left unset is guessed."""

from typing import Annotated

from pydantic import Field

from somviz import limits
from somviz.settings import OneOf, Settings, setting

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|", "none": ""}
DECIMALS = {"point": ".", "comma": ","}
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic and Persian",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
}

Columns = tuple[Annotated[int, Field(ge=0, lt=limits.COLUMNS)], ...]


class Reading(Settings):
    code_page: Annotated[str, OneOf(CODE_PAGES)] = setting(
        "cp1252", "Older text is", "The alphabet of a file that is neither UTF-8 nor UTF-16."
    )
    sheet: int | None = setting(None, "Sheet", "Which sheet of a workbook, from 0.", ge=0)
    delimiter: Annotated[str, OneOf(DELIMITERS)] | None = setting(
        None, "Between cells", "What separates the cells of a row."
    )
    decimal: Annotated[str, OneOf(DECIMALS)] | None = setting(
        None, "Decimal mark", "With a comma, 1.250 is over a thousand; with a point, 1,250 is."
    )
    header: int | None = setting(
        None, "Header row", "The row that names the columns, or 0 if none does.", ge=0
    )
    features: Columns | None = setting(None, "Features", "The columns that the map learns.")
    labels: Columns | None = setting(None, "Labels", "Columns that name rows. The first is drawn.")
    skip_strays: bool = setting(
        False, "Leave out rows with stray words", "Treat a word in a column of numbers as missing."
    )
