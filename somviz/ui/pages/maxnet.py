"""Maxnet on typed values."""

from typing import Any

import streamlit as st
from pydantic import Field

from somviz import examples
from somviz.boards.maxnet import maxnet_board
from somviz.links import View
from somviz.ui import frame, widgets
from somviz.ui.screens import show_board
from somviz.ui.worksheet import Worksheet


class Maxnet(View):
    values: str = str(examples.MAXNET["Clear lead"]["values"])
    epsilon: float = Field(0.2, ge=0, le=1e100)
    theta: float = Field(1.0, ge=0, le=1e100)


_SHEET = Worksheet(Maxnet, examples.MAXNET)


def show() -> None:
    _SHEET.open()
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "Maxnet",
            "Each unit excites itself and inhibits all the others, until only the one that "
            "started highest is left.",
        )
        _SHEET.show_examples()
        st.text_input("Starting values", **_SHEET.tied("values"))
        with widgets.row():
            inhibition = "With n units and θ = 1, up to 1/n is safe. A smaller ε takes more rounds."
            shared: dict[str, Any] = {"step": 0.05, "format": "%g"}
            st.number_input(
                "Inhibition ε", 0.0, help=inhibition, **shared, **_SHEET.tied("epsilon")
            )
            kept = "The share of its own activation that a unit keeps in each round."
            st.number_input("Self-excitation θ", 0.0, help=kept, **shared, **_SHEET.tied("theta"))
    with results, frame.explaining(results):
        (values,) = _SHEET.rows("values", "Starting values", 1, 12)
        show_board(maxnet_board(values, _SHEET["epsilon"], _SHEET["theta"]))
