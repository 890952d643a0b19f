"""Check Ritter's law of magnification against real runs."""

from functools import partial

import streamlit as st

from somviz.boards.studies import magnification_board
from somviz.studies.magnification import Magnification, magnify
from somviz.ui import frame, state, study, widgets
from somviz.ui.screens import show_board


def show() -> None:
    experiment, view = frame.opened(Magnification)
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "Magnification",
            "Where inputs are twice as dense, are units twice as dense? A chain on 1-D data "
            "settles at a density of units ∝ p(x)ᵅ, and for a bubble of radius r, Ritter (1991) "
            "found\n\nα = 2/3 − 1 / (3r² + 3(r + 1)²).\n\nThat is always below 1: a map gives "
            "rare inputs more than their share of units. A conscience corrects it.\n\nThese "
            "chains start evenly spaced, and learn inputs from 0.1 to 1, with p(x) ∝ x.",
        )
        with widgets.row():
            slow = "A longer chain takes far more steps to settle, most of all at radius 0."
            st.number_input("Units", 20, 100, step=10, help=slow, **study.tied(view, "units"))
            st.number_input("Seeds", 1, 9, **study.tied(view, "seeds"))
        st.number_input("Steps", 1000, 10_000_000, step=1_000_000, **study.tied(view, "steps"))
        st.button("New seed", on_click=state.next_seed, width="stretch")
    status = results.empty()
    with results, frame.explaining(status):
        cases = study.kept((experiment.seed, view), status, partial(magnify, view, experiment.seed))
        show_board(magnification_board(cases))
