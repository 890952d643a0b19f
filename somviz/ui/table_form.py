"""A preview of how a table was read, with a control for each guess."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import streamlit as st

from somviz.boards.rows import preview_board
from somviz.experiment import FileSettings
from somviz.paths import spell
from somviz.tables.options import CODE_PAGES, DECIMALS, DELIMITERS
from somviz.tables.reading import Sheet
from somviz.ui import frame, state, widgets
from somviz.ui.screens import show_board

# These decide which columns there are, so a change to one forgets the columns' roles.
_STRUCTURE = ("sheet", "delimiter", "header")


def show_options(settings: FileSettings, sheet: Sheet | None) -> None:
    """`sheet` is None if the file could not even be split into columns."""
    guessed = {"header": sheet.grid.header, **sheet.guessed} if sheet else {}
    with suppress(ValueError):  # the preview says what is ambiguous
        guessed |= {"decimal": sheet.decimal} if sheet else {}

    def tied(name: str) -> dict[str, Any]:
        value = getattr(settings, name)
        forgotten = (
            dict.fromkeys(("data.file.features", "data.file.labels")) if name in _STRUCTURE else {}
        )
        path = f"data.file.{name}"
        shown = guessed.get(name) if value is None else value
        return widgets.about(path) | widgets.tied(path, shown, lambda new: {path: new, **forgotten})

    def pick(name: str, titles: dict[Any, str]) -> None:
        st.selectbox(options=titles, format_func=titles.__getitem__, filter_mode=None, **tied(name))

    if sheet:
        _show_columns("features", sheet.features, sheet)
        _show_columns("labels", sheet.labels, sheet)
    with widgets.row():
        if sheet and sheet.sheets:
            pick("sheet", dict(enumerate(sheet.sheets)))
        else:
            pick("delimiter", {name: spell(name) for name in DELIMITERS})
        pick("decimal", {name: spell(name) for name in DECIMALS})
    with widgets.row():
        st.number_input(min_value=0, value=None, **tied("header"))
        pick("code_page", dict(CODE_PAGES.items()))
    widgets.switch("data.file.skip_strays")


def _show_columns(role: str, chosen: Sequence[int], sheet: Sheet) -> None:
    path = f"data.file.{role}"

    def changes(columns: list[int]) -> widgets.Changes:
        rest = [k for k in sheet.features if k not in columns]
        return {path: columns} | (
            {"data.file.features": rest} if role == "labels" and rest != sheet.features else {}
        )

    st.multiselect(
        options=range(len(sheet.names)),
        format_func=sheet.names.__getitem__,
        **widgets.about(path),
        **widgets.tied(path, list(chosen), changes),
    )


def show_preview(sheet: Sheet) -> None:
    try:
        table = sheet.table
    except ValueError as error:
        table = None
        st.error(f"This cannot be used yet: {frame.literal(error)}")
    else:
        st.button("Watch the map learn it", type="primary", on_click=state.go_to, args=("",))
    show_board(preview_board(sheet, table))
