"""The first page: pick settings, and watch the lattice unfold."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.engine.online import is_loaded
from somviz.experiment import Experiment
from somviz.knobs import knobs_of
from somviz.links import View
from somviz.outcome import Outcome, describe
from somviz.player.pack import pack
from somviz.ui import frame, state
from somviz.ui.controls import show_main_controls
from somviz.ui.drawers import show_drawers
from somviz.ui.pages import inspector, side_by_side
from somviz.ui.progress import ProgressBar
from somviz.ui.runs import kept_run
from somviz.ui.screens import show_player


def show() -> None:
    experiment, _ = frame.opened(View)
    controls, results = frame.columns()
    with controls:
        show_main_controls(experiment)
        show_drawers(experiment)
    with results.container(horizontal=True, vertical_alignment="center", key="headline"):
        status = st.container(key="status").empty()
        _show_compare_menu(experiment)
    with results, frame.explaining(status):
        _show_results(experiment, status)


def _show_compare_menu(experiment: Experiment) -> None:
    knobs = knobs_of(experiment)
    st.menu_button(
        "Compare with…",
        knobs,
        format_func=lambda name: knobs[name].title,
        key="compare with",
        on_click=lambda: side_by_side.open_varying(st.session_state["compare with"]),
    )


def _show_results(experiment: Experiment, status: DeltaGenerator) -> None:
    bar = ProgressBar(status)
    if not is_loaded():
        status.progress(0, "Preparing the engine. The very first start takes a few seconds.")
    kept = kept_run(experiment, bar.part("Training", 0, 0.6))
    kept.packed = kept.packed or pack(kept.run, bar.part("Measuring", 0.6, 1))
    show_player(kept.packed, new_seed=lambda _: state.next_seed(), inspect=inspector.open_at)

    # Advice needs trial runs, so it comes after the picture is on its way.
    kept.outcome = kept.outcome or describe(kept.run, bar.part("Looking for a remedy", 0, 1))
    _show_outcome(status, kept.outcome)


def _show_outcome(slot: DeltaGenerator, outcome: Outcome) -> None:
    icon = ":blue[:material/check_circle:]" if outcome.is_good else ":orange[:material/warning:]"
    with slot.container(horizontal=True, vertical_alignment="center", key="outcome"):
        st.markdown(f"{icon} **In the end:** {outcome.sentence}")
        if outcome.advised:
            st.button("Try it", on_click=state.adopt, args=(outcome.advised,))
