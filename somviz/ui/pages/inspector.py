"""One step of the playground's run, with all its numbers."""

import numpy as np
import streamlit as st
from pydantic import Field

from somviz.boards.step import step_board
from somviz.boards.step_pictures import view_of
from somviz.links import View
from somviz.run import Run
from somviz.ui import frame, state
from somviz.ui.progress import ProgressBar
from somviz.ui.runs import kept_run
from somviz.ui.screens import show_board

PATH = "step"


class Inspection(View):
    step: int = Field(1, ge=1)  # counted from 1, as on screen


def open_at(step: int) -> None:
    state.apply_to_view(Inspection, step=max(1, step))
    state.go_to(PATH)


def show() -> None:
    experiment, view = frame.opened(Inspection)
    page = st.container(key="inspector", gap=None)
    frame.show_refusal(page)
    if experiment.model.kind != "som":
        title = f"**{experiment.model.title}**"
        st.info(f"This page works through a step of the online SOM. Your model is {title}.")
        st.button("Go on with the SOM", on_click=state.switch_model, args=("som",))
        return
    status = page.empty()
    with page, frame.explaining(status):
        run = kept_run(experiment, ProgressBar(status).part("Training", 0, 1)).run
        if run.steps == 0:
            raise ValueError("the run has no step to inspect")
        status.empty()
        taken = min(view.step, run.steps) - 1
        show_board(
            step_board(run, taken, _picked()),
            step=lambda step: state.apply_to_view(Inspection, step=step),
            pick=_toggle,
            point=lambda place: _toggle(_unit_at(run, taken, place)),
        )


def _picked() -> list[int]:
    return st.session_state.setdefault("picked units", [])


def _toggle(unit: int) -> None:
    (_picked().remove if unit in _picked() else _picked().append)(unit)


def _unit_at(run: Run, taken: int, place: list[float]) -> int:
    """The unit whose way in this step, from old to new weights, has an end nearest to a click."""
    step = run.inspect(taken)
    point = view_of(step, run.training).point_at(np.array(place))
    gaps = np.linalg.norm(run.training.flat(np.stack([step.before, step.after])) - point, axis=2)
    return int(gaps.min(axis=0).argmin())
