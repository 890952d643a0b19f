"""The first page: pick settings, and watch the lattice unfold."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.experiment import Experiment
from somviz.knobs import knobs_of
from somviz.outcome import Outcome, describe
from somviz.player.views import Viewing
from somviz.ui import frame, interference, state
from somviz.ui.controls import show_controls
from somviz.ui.pages import inspector, side_by_side
from somviz.ui.progress import ProgressBar
from somviz.ui.runs import show_run
from somviz.ui.screens import Handler
from somviz.ui.sharing import show_sharing
from somviz.ui.turns import TURNS


def show() -> None:
    experiment, viewing = frame.opened(Viewing)
    controls, results = frame.columns("page" if viewing.shown_controls else "bare")
    with controls:
        show_controls(experiment, viewing.shown_controls)
    with results.container(horizontal=True, vertical_alignment="center", key="headline"):
        status = st.container(key="presented" if viewing.present else "status").empty()
        if viewing.present:
            st.button("Leave", on_click=partial(state.apply_to_view, Viewing, present=False))
        elif viewing.controls == "all":
            _show_compare_menu(experiment)
    with results, frame.explaining(status):
        _show_results(experiment, viewing, status)


def _show_compare_menu(experiment: Experiment) -> None:
    knobs = knobs_of(experiment)
    st.menu_button(
        "Compare with…",
        knobs,
        format_func=lambda name: knobs[name].title,
        key="compare with",
        on_click=lambda: side_by_side.open_varying(st.session_state["compare with"]),
    )


def _show_results(experiment: Experiment, viewing: Viewing, status: DeltaGenerator) -> None:
    handlers: dict[str, Handler] = {
        "new_seed": lambda _: state.next_seed(),
        "view": lambda changes: state.apply_to_view(Viewing, **changes),
        "share": lambda step: st.session_state.update(share_step=step),
    }
    if experiment.model.kind == "som":
        handlers["inspect"] = inspector.open_at
    if viewing.controls == "all":
        handlers |= {"interfere": interference.interfere, "undo": interference.undo}
    kept = show_run(experiment, viewing, status, "single", **handlers)
    if (step := st.session_state.pop("share_step", None)) is not None:
        show_sharing(kept.run, viewing, min(step, kept.run.steps))

    # Advice needs trial runs, so it comes after everyone's picture is on its way.
    TURNS.go_last()
    trying = ProgressBar(status).part("Looking for a remedy", 0, 1)
    kept.outcome = kept.outcome or describe(kept.run, trying)
    _show_outcome(status, kept.outcome, may_advise=viewing.controls == "all")


def _show_outcome(slot: DeltaGenerator, outcome: Outcome, may_advise: bool) -> None:
    """A link that hides controls is an exercise, which advice would give away."""
    icon = ":blue[:material/check_circle:]" if outcome.is_good else ":orange[:material/warning:]"
    with slot.container(horizontal=True, vertical_alignment="center", key="outcome"):
        st.markdown(f"{icon} **In the end:** {outcome.sentence if may_advise else outcome.finding}")
        if outcome.advised and may_advise:
            st.button("Try it", on_click=state.adopt, args=(outcome.advised,))
