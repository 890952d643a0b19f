"""Competitive learning on typed inputs, to follow or to practice."""

from typing import Any

import streamlit as st
from pydantic import Field

from somviz import examples
from somviz.boards.competitive import competitive_board, two_starts_board
from somviz.competitive import Exercise, Trace, compete
from somviz.engine.distances import DISTANCES
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.links import View
from somviz.paths import spell
from somviz.ui import frame, widgets
from somviz.ui.practice import show_practice
from somviz.ui.screens import show_board
from somviz.ui.worksheet import Worksheet


class Competition(View, Exercise):
    inputs: str = str(examples.COMPETITIVE["A"]["inputs"])
    weights: str = str(examples.COMPETITIVE["A"]["weights"])
    other_weights: str = ""
    passes: int = Field(2, ge=1, le=1_000_000)


_SHEET = Worksheet(Competition, examples.COMPETITIVE)
_MOST_INPUTS, _MOST_UNITS, _MOST_DIMENSIONS, _MOST_STEPS = 40, 8, 10, 200


def show() -> None:
    _SHEET.open()
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce("Competitive learning", "Each input pulls its nearest unit.")
        _SHEET.show_examples()
        hiding = "Hide each answer until you have typed one."
        is_practice = st.toggle("Practice", help=hiding, key="practice", persist_state="session")
        _show_settings()
    with results, frame.explaining(results):
        trace = _trace("weights", "Starting weights")
        if is_practice:
            show_practice(trace)
        elif _SHEET["other_weights"].strip():
            show_board(two_starts_board(trace, _trace("other_weights", "Second start")))
        else:
            show_board(competitive_board(trace))


def _show_settings() -> None:
    _SHEET.show_rows("inputs", "Inputs, one a line")
    _SHEET.show_rows("weights", "Starting weights, one unit a line")
    share: dict[str, Any] = {"min_value": 0.0, "max_value": 1.0, "step": 0.1, "format": "%g"}
    names: dict[str, Any] = {"format_func": spell, "filter_mode": None}
    with widgets.row():
        st.number_input("Rate η", **share, **_SHEET.tied("rate"))
        st.number_input("Passes", 1, **_SHEET.tied("passes"))
    with widgets.row():
        st.selectbox("Distance", DISTANCES, **names, **_SHEET.tied("distance"))
        chain = "Link the units in a chain. At radius 1 the winner's neighbors get h = 1 with a "
        chain += "bubble, and 0.5 with a triangle."
        st.selectbox(
            "Neighborhood", NEIGHBORHOODS, help=chain, **names, **_SHEET.tied("neighborhood")
        )
    with (
        st.container(key="drawers"),
        st.expander("Radius, decay, length 1, second start", type="compact"),
    ):
        with widgets.row():
            alone = _SHEET["neighborhood"] == "none"
            st.number_input(
                "Radius σ", 0.0, step=1.0, format="%g", disabled=alone, **_SHEET.tied("radius")
            )
            st.number_input("After a pass, η ×", **share, **_SHEET.tied("rate_factor"))
        st.toggle(**widgets.about("model.normalize"), **_SHEET.tied("normalize"))
        _SHEET.show_rows("other_weights", "Second start, to show beside the first")


def _trace(field: str, name: str) -> Trace:
    inputs = _SHEET.rows("inputs", "Inputs", _MOST_INPUTS, _MOST_DIMENSIONS)
    weights = _SHEET.rows(field, name, _MOST_UNITS, _MOST_DIMENSIONS)
    if weights.shape[1] != inputs.shape[1]:
        raise ValueError(f"{name} has rows of {weights.shape[1]}, but Inputs of {inputs.shape[1]}")
    if (steps := _SHEET["passes"] * len(inputs)) > _MOST_STEPS:
        raise ValueError(
            f"that is {steps:,} steps, and this page takes {_MOST_STEPS}; reduce passes"
        )
    return compete(
        inputs, weights, **{setting: _SHEET[setting] for setting in Exercise.model_fields}
    )
