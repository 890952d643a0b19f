"""What the pages of many runs share."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.experiment import Experiment
from somviz.links import View
from somviz.run import Progress
from somviz.ui import state, widgets
from somviz.ui.controls import show_controls
from somviz.ui.progress import ProgressBar

Answer = TypeVar("Answer")


def kept(question: object, status: DeltaGenerator, work: Callable[[Progress], Answer]) -> Answer:
    """Do the work, showing its progress, unless it answers the same question as the last."""
    asked, answer = st.session_state.get("study", (None, None))
    if asked != question:
        answer = work(ProgressBar(status).part("Training", 0, 1))
        st.session_state["study"] = (question, answer)
    status.empty()
    return answer


def tied(view: View, name: str) -> dict[str, Any]:
    """Arguments that make a widget show one field of a view, and change it."""
    kind = type(view)
    return widgets.bound(
        f"{kind.__name__} {name}",
        getattr(view, name),
        lambda value: state.apply_to_view(kind, **{name: value}),
    )


def show_shared_settings(experiment: Experiment) -> None:
    st.markdown("**The experiment,** as in the playground")
    show_controls(experiment)


def watch(experiment: Experiment) -> None:
    state.adopt(experiment)
    state.go_to("")
