"""Turn the player's gestures into the experiment's events."""

from math import ceil, log10
from typing import Any

import numpy as np
import streamlit as st

from somviz import limits
from somviz.training import Training
from somviz.ui import state
from somviz.words import count

_DIGITS = 3  # as fine as a pixel, and short in a link


def interfere(gesture: dict[str, Any]) -> None:
    """A new event takes the place of one that did the same thing at the same step."""
    if "kept" not in st.session_state:  # the server has restarted beneath the page
        return
    training: Training = st.session_state["kept"].run.training
    event = dict(gesture)
    if "place" in event:
        event["place"] = _own_place(training, event["place"])
    if "reach" in event:
        event["reach"] = float(f"{event['reach']:.{_DIGITS}g}")

    def subject(fields: dict[str, Any]) -> list[object]:
        return [fields.get(name) for name in ("step", "kind", "unit")]

    known = [each.model_dump() for each in state.current().events]
    others = [e for e in known if e["kind"] == "remove" or subject(e) != subject(event)]
    if len(others) == limits.EVENTS:
        state.refuse(ValueError(f"a run can be interfered with {limits.EVENTS} times"))
    elif event["kind"] == "remove" and (fault := _fault_of_removal(training, gesture)):
        state.refuse(ValueError(fault))
    else:
        state.apply({"events": [*others, event]})


def undo(_gesture: object = None) -> None:
    state.apply({"events": [event.model_dump() for event in state.current().events[:-1]]})


def show_events() -> None:
    """On every page that runs them, and where a run that fails can still be mended."""
    slot = st.empty()
    if st.session_state.pop("events cleared", False):
        slot.caption(
            "The interference was for another map. Go back in the browser to have it again."
        )
    if events := state.current().events:
        with slot.container(horizontal=True, vertical_alignment="center", key="events"):
            st.markdown(f"With **{count(len(events), 'interference')}**")
            st.button("Undo", on_click=undo, type="tertiary")
            st.button("Clear", on_click=state.apply, args=({"events": []},), type="tertiary")


def _own_place(training: Training, shown: list[float]) -> list[float]:
    scaling, side = training.scaling, training.feed.longest_side or 1
    place = scaling.undo(np.array(shown[: training.data.shape[1]])).tolist()
    decimals = (_DIGITS - ceil(log10(side * size) - 0.5) for size in scaling.size)
    return [round(value, places) for value, places in zip(place, decimals, strict=True)]


def _fault_of_removal(training: Training, gesture: dict[str, Any]) -> str | None:
    place = np.array(gesture["place"][: training.data.shape[1]])
    inside = training.feed.within(gesture["step"], place, gesture["reach"])
    if inside.all():
        return "that circle holds all of the data, and some must be left"
    return None if inside.any() else "there is no data in that circle"
