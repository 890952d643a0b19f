"""The first page: pick settings, and watch the lattice unfold."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.boards.rows import unit_board
from somviz.engine.online import is_loaded
from somviz.experiment import Experiment
from somviz.knobs import knobs_of
from somviz.outcome import Outcome, describe
from somviz.player.measuring import measure_frames
from somviz.player.pack import pack
from somviz.player.views import Viewing
from somviz.run import Run
from somviz.ui import frame, state
from somviz.ui.controls import show_main_controls
from somviz.ui.drawers import show_drawers
from somviz.ui.pages import inspector, side_by_side
from somviz.ui.progress import ProgressBar
from somviz.ui.runs import kept_run
from somviz.ui.screens import show_board, show_player
from somviz.uses import prototypes_csv, rows_csv


def show() -> None:
    experiment, viewing = frame.opened(Viewing)
    controls, results = frame.columns()
    with controls:
        show_main_controls(experiment)
        show_drawers(experiment)
    with results.container(horizontal=True, vertical_alignment="center", key="headline"):
        status = st.container(key="status").empty()
        _show_compare_menu(experiment)
        menu = st.popover(
            "",
            icon=":material/download:",
            help="Download",
            key="downloads",
            on_change=state.note_gesture,
        )
    with results, frame.explaining(status):
        run = _show_results(experiment, viewing, status)
        if menu.open:
            _show_downloads(menu, run)


def _show_downloads(menu: DeltaGenerator, run: Run) -> None:
    for label, name, write in (
        ("The rows, each with its unit and distance (CSV)", "rows.csv", rows_csv),
        ("The units' prototypes (CSV)", "prototypes.csv", prototypes_csv),
    ):
        menu.download_button(
            label, partial(write, run), name, "text/csv", on_click="ignore", type="tertiary"
        )


def _show_compare_menu(experiment: Experiment) -> None:
    knobs = knobs_of(experiment)
    st.menu_button(
        "Compare with…",
        knobs,
        format_func=lambda name: knobs[name].title,
        key="compare with",
        on_click=lambda: side_by_side.open_varying(st.session_state["compare with"]),
    )


def _show_results(experiment: Experiment, viewing: Viewing, status: DeltaGenerator) -> Run:
    bar = ProgressBar(status)
    if not is_loaded():
        status.progress(0, "Preparing the engine. The very first start takes a few seconds.")
    kept = kept_run(experiment, bar.part("Training", 0, 0.6))
    kept.measured = kept.measured or measure_frames(kept.run, bar.part("Measuring", 0.6, 1))
    if kept.packed is None or kept.packed[0] != viewing:
        kept.packed = (viewing, pack(kept.run, kept.measured, viewing).encode())
    show_player(
        kept.packed[1],
        new_seed=lambda _: state.next_seed(),
        inspect=inspector.open_at,
        view=lambda changes: state.apply_to_view(Viewing, **changes),
        unit=lambda clicked: st.session_state.update(clicked_unit=clicked),
    )
    if clicked := st.session_state.pop("clicked_unit", None):
        unit, step = clicked
        st.dialog(f"Unit {unit + 1}", width="large")(show_board)(unit_board(kept.run, unit, step))

    # Advice needs trial runs, so it comes after the picture is on its way.
    kept.outcome = kept.outcome or describe(kept.run, bar.part("Looking for a remedy", 0, 1))
    _show_outcome(status, kept.outcome)
    return kept.run


def _show_outcome(slot: DeltaGenerator, outcome: Outcome) -> None:
    icon = ":blue[:material/check_circle:]" if outcome.is_good else ":orange[:material/warning:]"
    with slot.container(horizontal=True, vertical_alignment="center", key="outcome"):
        st.markdown(f"{icon} **In the end:** {outcome.sentence}")
        if outcome.advised:
            st.button("Try it", on_click=state.adopt, args=(outcome.advised,))
