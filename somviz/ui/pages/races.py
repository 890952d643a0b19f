"""Four ways to find the winner, on typed distances."""

import streamlit as st

from somviz import examples
from somviz.boards.races import races_board
from somviz.links import View
from somviz.ui import frame
from somviz.ui.screens import show_board
from somviz.ui.worksheet import Worksheet


class Race(View):
    distances: str = str(examples.DISTANCES["Clear lead"]["distances"])


_SHEET = Worksheet(Race, examples.DISTANCES)


def show() -> None:
    _SHEET.open()
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "Four ways to find the winner",
            "Each of m units knows only its own distance D from the input. How can the network "
            "learn whose is least?",
        )
        _SHEET.show_examples()
        st.text_input("Distances", **_SHEET.tied("distances"))
    with results, frame.explaining(results):
        (distances,) = _SHEET.rows("distances", "Distances", 1, 10)
        show_board(races_board(distances))
