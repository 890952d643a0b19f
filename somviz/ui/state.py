"""A visitor's experiment, kept in step with the address bar."""

from collections.abc import Mapping

import streamlit as st

from somviz.experiment import Experiment
from somviz.links import Query, from_query, to_query
from somviz.paths import change


def open_address() -> Experiment:
    """The experiment to show. Raises ValueError if the address holds a bad one."""
    session = st.session_state
    if not session.pop("by_gesture", False):
        first_visit = "experiment" not in session
        session["experiment"] = from_query(address())
        if not first_visit:
            return current()
    if set(address()) != set(query := to_query(current())):
        st.query_params.from_dict(dict(query))
    return current()


def address() -> Query:
    return [(key, value) for key in st.query_params for value in st.query_params.get_all(key)]


def current() -> Experiment:
    return st.session_state["experiment"]


def note_gesture() -> None:
    """Every control calls this. After a quick click the browser may report an outdated address,
    so the address leads only when no control was used, as with the back and forward buttons.
    """
    st.session_state["by_gesture"] = True


def adopt(experiment: Experiment) -> None:
    st.session_state["experiment"] = experiment
    note_gesture()


def apply(changes: Mapping[str, object]) -> None:
    """Change the experiment, or keep it as it is and note why."""
    try:
        adopt(change(current(), changes))
    except ValueError as error:
        st.session_state["refusal"] = str(error)
        note_gesture()


def take_refusal() -> str | None:
    """Why the latest change was refused, if it was."""
    return st.session_state.pop("refusal", None)
