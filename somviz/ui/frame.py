"""The parts that pages are built from: two columns, and messages about bad input."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.experiment import Experiment
from somviz.links import salvage
from somviz.ui import state


def columns(kind: str = "page") -> tuple[DeltaGenerator, DeltaGenerator]:
    """The controls on the left and the results on the right."""
    with st.container(key=kind, horizontal=True):
        controls, results = st.container(key="controls", gap="xsmall"), st.container(key="results")
    show_refusal(controls)
    return controls, results


def show_refusal(parent: DeltaGenerator) -> None:
    notice = parent.container(key="refusal")
    if refusal := state.take_refusal():
        notice.error(f"Not changed. {literal(refusal)}")


def introduce(title: str, sentence: str) -> None:
    st.markdown(f"#### {title}\n{sentence}", anchors=False)


def opened(kind: type[state.SomeView]) -> tuple[Experiment, state.SomeView]:
    """What the address holds. If it is bad, say why and end the page."""
    try:
        return state.open_address(kind)
    except ValueError as error:
        st.error(f"This link cannot be opened: {literal(error)}")
        rest = salvage(state.address())
        st.button("Open the rest of it", type="primary", on_click=state.adopt, args=(rest,))
        st.stop()


@contextmanager
def explaining(slot: DeltaGenerator) -> Iterator[None]:
    """Show bad input as a message, in place of the results."""
    try:
        yield
    except ValueError as error:
        slot.error(f"This cannot be run: {literal(error)}")


def literal(message: object) -> str:
    """A message may quote the visitor, so it goes in a code span, where Markdown does nothing."""
    return f"`{' '.join(str(message).replace('`', ' ').split())[:400]}`"
