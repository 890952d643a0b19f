"""The first page: pick settings, and watch the lattice unfold."""

from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.engine.online import is_loaded
from somviz.experiment import Experiment
from somviz.links import salvage
from somviz.outcome import Outcome, describe
from somviz.player.pack import pack
from somviz.run import Run, train
from somviz.ui import state
from somviz.ui.controls import show_main_controls
from somviz.ui.drawers import show_drawers
from somviz.ui.player import show_player
from somviz.ui.progress import ProgressBar


@dataclass
class _Shown:
    """A visitor's latest run, kept so that opening a drawer does not retrain it."""

    run: Run
    packed: bytes
    outcome: Outcome | None = None


def show() -> None:
    try:
        experiment = state.open_address()
    except ValueError as error:
        _show_bad_link(error)
        return
    with st.container(key="playground", horizontal=True):
        controls, results = st.container(key="controls", gap="xsmall"), st.container(key="results")
    with controls:
        notice = st.container(key="refusal")
        if refusal := state.take_refusal():
            notice.error(f"Not changed. {refusal}")
        show_main_controls(experiment)
        with st.container(key="drawers", gap="xxsmall"):
            show_drawers(experiment)
    with results:
        _show_results(experiment)


def _show_results(experiment: Experiment) -> None:
    status = st.container(key="status").empty()
    bar = ProgressBar(status)
    shown: _Shown | None = st.session_state.get("shown")
    if shown is None or shown.run.experiment != experiment:
        if not is_loaded():
            status.progress(0, "Preparing the engine. The very first start takes a few seconds.")
        try:
            run = train(experiment, progress=bar.part("Training", 0, 0.6))
        except ValueError as error:
            status.error(f"This cannot be run: {_literal(error)}")
            return
        shown = st.session_state["shown"] = _Shown(run, pack(run, bar.part("Measuring", 0.6, 1)))
    show_player(shown.packed, on_new_seed=_next_seed)

    # Advice needs trial runs, so it comes after the picture is on its way.
    if shown.outcome is None:
        shown.outcome = describe(shown.run, bar.part("Looking for a remedy", 0, 1))
    _show_outcome(status, shown.outcome)


def _show_outcome(slot: DeltaGenerator, outcome: Outcome) -> None:
    icon = ":blue[:material/check_circle:]" if outcome.is_good else ":orange[:material/warning:]"
    with slot.container(horizontal=True, vertical_alignment="center", key="outcome"):
        st.markdown(f"{icon} **In the end:** {outcome.sentence}")
        if outcome.advised:
            st.button("Try it", on_click=state.adopt, args=(outcome.advised,))


def _next_seed() -> None:
    state.apply({"seed": (state.current().seed + 1) % 2**32})


def _show_bad_link(error: ValueError) -> None:
    st.error(f"This link cannot be opened: {_literal(error)}")
    rest = salvage(state.address())
    st.button("Open the rest of it", type="primary", on_click=state.adopt, args=(rest,))


def _literal(error: ValueError) -> str:
    """A message may quote the link, so it goes in a code span, where Markdown does nothing."""
    return f"`{' '.join(str(error).replace('`', ' ').split())[:400]}`"
