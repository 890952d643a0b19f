"""A visitor's latest run, kept so that a drawer or another page need not retrain it."""

from dataclasses import dataclass

import streamlit as st

from somviz.experiment import Experiment
from somviz.outcome import Outcome
from somviz.player.measuring import Measured
from somviz.player.views import Viewing
from somviz.run import Progress, Run, train
from somviz.ui.uploads import table_of


@dataclass
class Kept:
    run: Run
    measured: list[Measured] | None = None
    packed: tuple[Viewing, bytes] | None = None
    outcome: Outcome | None = None


def kept_run(experiment: Experiment, progress: Progress) -> Kept:
    kept: Kept | None = st.session_state.get("kept")
    if kept is None or kept.run.experiment != experiment:
        kept = st.session_state["kept"] = Kept(
            train(experiment, data=table_of(experiment), progress=progress)
        )
    return kept
