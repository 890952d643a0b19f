"""A wall of final maps, one for each seed."""

import streamlit as st

from somviz.boards.studies import ending_of, seeds_board
from somviz.paths import change
from somviz.studies.seeds import Seeds, reseeded
from somviz.sweeps import digest_runs
from somviz.ui import frame, study
from somviz.ui.screens import show_board
from somviz.ui.uploads import table_of


def show() -> None:
    experiment, view = frame.opened(Seeds)
    controls, results = frame.columns()
    with controls:
        st.slider(
            "Seeds",
            1,
            64,
            help="How many runs, from the experiment's seed on.",
            **study.tied(view, "seeds"),
        )
        study.show_shared_settings(experiment)
    status = results.empty()
    with results, frame.explaining(status):
        endings = study.kept(
            (experiment, view),
            status,
            lambda progress: digest_runs(
                reseeded(experiment, view.seeds),
                ending_of,
                data=table_of(experiment),
                progress=progress,
            ),
        )
        show_board(
            seeds_board(endings), pick=lambda seed: study.watch(change(experiment, {"seed": seed}))
        )
