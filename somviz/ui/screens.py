"""The player and the board, as Streamlit components."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from somviz.boards.board import Board
from somviz.ui import assets, state

Handler = Callable[[Any], None]

# All calls await one import. Several would end in any order, and an old run could show last.
_LOADER = """
const loading = import(new URL("{base}/{folder}/mount.js", location.href).href);
export default async (component) => (await loading).mount(component, "{kind}", {heard});
"""


def show_player(packed: bytes, name: str, **handlers: Handler) -> None:
    """Each name has a player of its own, which remembers where it was paused."""
    _show("player", name, packed, handlers)


def show_gallery(packed: bytes, **handlers: Handler) -> None:
    _show("player", "gallery", packed, handlers)


def show_board(board: Board, **handlers: Handler) -> None:
    _show("board", "board", board._asdict(), handlers)


def _show(folder: str, kind: str, data: object, handlers: dict[str, Handler]) -> None:
    """Each handler hears the gestures of its name."""

    def handle() -> None:
        state.note_gesture()
        for time, name, value in st.session_state[kind].get("gestures") or []:
            if time > st.session_state.get("handled until", 0) and name in handlers:
                st.session_state["handled until"] = time
                handlers[name](value)

    # Inside a shadow root, Plotly's styles would not reach its charts.
    loader = _LOADER.format(base=assets.BASE, folder=folder, kind=kind, heard=list(handlers))
    component = st.components.v2.component(
        "_".join(["somviz", kind, *handlers]), js=loader, isolate_styles=False
    )
    component(key=kind, data=data, on_gestures_change=handle)
