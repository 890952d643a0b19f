"""A visitor's latest run, kept so that a drawer or another page need not retrain it."""

from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.boards.rows import unit_board
from somviz.experiment import Experiment
from somviz.outcome import Outcome
from somviz.player.measuring import Measured, measure_frames
from somviz.player.pack import pack
from somviz.player.views import Viewing
from somviz.run import Progress, Run, train
from somviz.ui.progress import ProgressBar
from somviz.ui.screens import Handler, show_board, show_player
from somviz.ui.uploads import table_of
from somviz.ui.warming import READY


@dataclass
class Kept:
    run: Run
    measured: list[Measured] | None = None
    packed: tuple[Viewing, bytes] | None = None
    outcome: Outcome | None = None


def kept_run(experiment: Experiment, progress: Progress) -> Kept:
    kept: Kept | None = st.session_state.get("kept")
    if kept is None or kept.run.experiment != experiment:
        run = train(experiment, data=table_of(experiment), progress=progress)
        kept = st.session_state["kept"] = Kept(run)
    return kept


def show_run(
    experiment: Experiment, viewing: Viewing, status: DeltaGenerator, name: str, **handlers: Handler
) -> Kept:
    """The player, with any wait for it shown in `status`."""
    if experiment.model.kind not in READY:
        status.progress(0, "Preparing the engine. The very first start takes a few seconds.")
    bar = ProgressBar(status)
    kept = kept_run(experiment, bar.part("Training", 0, 0.6))
    if (
        viewing.at is not None
        and viewing.at <= kept.run.steps
        and viewing.at not in kept.run.frames
    ):
        kept.run.record(viewing.at)
        kept.measured = kept.packed = None
    kept.measured = kept.measured or measure_frames(kept.run, bar.part("Measuring", 0.6, 1))
    if kept.packed is None or kept.packed[0] != viewing:
        kept.packed = (viewing, pack(kept.run, kept.measured, viewing).encode())
    show_player(
        kept.packed[1], name, unit=lambda clicked: st.session_state.update(unit=clicked), **handlers
    )
    if clicked := st.session_state.pop("unit", None):
        unit, step = clicked
        if step <= kept.run.steps and unit < len(kept.run.weights_at(step)):
            st.dialog(f"Unit {unit + 1}", width="large")(show_board)(
                unit_board(kept.run, unit, step)
            )
    return kept
