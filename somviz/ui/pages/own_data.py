"""Bring data: a table, a drawing or a silhouette. It then serves every page."""

from functools import partial

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.arrays import Floats
from somviz.boards.uses import PAD, points_board
from somviz.data.sketch import spray
from somviz.experiment import Experiment
from somviz.links import View
from somviz.tables.reading import Sheet
from somviz.ui import frame, state, uploads
from somviz.ui.screens import show_board
from somviz.ui.table_form import show_options, show_preview

_PRIVATE = "A file stays in memory, for you alone, and is not in any link."


def show_table() -> None:
    experiment, _ = frame.opened(View)
    controls, results = frame.columns("worksheet")
    settings = experiment.data.file
    content = uploads.content_of(settings) if settings and settings.kind == "table" else None
    with controls:
        uploads.show_uploader("**Your own table**", "table file", partial(_adopt, "table"))
        with st.expander("Or paste one", type="compact", expanded=content is None):
            st.text_area(
                "Pasted table",
                key="pasted",
                persist_state="session",
                on_change=_adopt_pasted,
                label_visibility="collapsed",
                height=130,
            )
    if not (settings and content is not None):
        if settings and settings.kind == "table":
            results.info("The data is not in the link. Choose the same file to go on with it.")
        results.markdown(
            "#### Learn a table of your own\nOne row for each thing, and one column for each "
            "measurement. Columns of text become labels.\n\nsomviz reads CSV, TSV, space-separated "
            f"text, xlsx, SOM_PAK, .lrn, ARFF and TSPLIB, and shows here what it "
            f"understood.\n\n{_PRIVATE}",
            anchors=False,
        )
        return
    sheet = None
    with results, frame.explaining(results):
        if isinstance(reading := uploads.understood(settings, content), Sheet):
            show_preview(sheet := reading)
    with controls:
        show_options(settings, sheet)


def show_drawing() -> None:
    experiment, _ = frame.opened(View)
    controls, results = frame.columns("worksheet")
    points = _drawn(experiment)
    with controls:
        frame.introduce(
            "Draw the data",
            "Drag to spray inputs. Go over a place again to make it denser. "
            "The address holds the drawing.",
        )
        brush = st.slider(
            "Brush",
            0.01,
            0.2,
            0.06,
            key="brush",
            persist_state="session",
            on_change=state.note_gesture,
        )
        _show_watch_button(len(points) > 0)
        st.button(
            "Clear",
            on_click=state.apply,
            args=({"data.rows": None},),
            disabled=not len(points),
            width="stretch",
        )

    def add(stroke: list[list[float]]) -> None:
        sprayed = spray(_drawn(state.current()), PAD.point_at(np.array(stroke)), brush)
        state.apply({"data.rows": sprayed.tolist(), "data.file": None})

    with results:
        show_board(points_board(points, "sketch"), stroke=add)


def show_silhouette() -> None:
    experiment, _ = frame.opened(View)
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "Fill a silhouette",
            f"Choose a picture of a figure on a plain or clear background. {_PRIVATE}",
        )
        uploads.show_uploader("Picture", "silhouette file", partial(_adopt, "silhouette"))
    with results, frame.explaining(results):
        _show_figure(experiment, controls)


def _show_figure(experiment: Experiment, controls: DeltaGenerator) -> None:
    is_chosen = experiment.data.file and experiment.data.file.kind == "silhouette"
    table = uploads.table_of(experiment) if is_chosen else None
    show_board(points_board(table.values if table else np.empty((0, 2))))
    with controls:
        _show_watch_button(table is not None)


def _show_watch_button(is_ready: bool) -> None:
    st.button(
        "Watch the map learn it",
        type="primary",
        on_click=state.go_to,
        args=("",),
        disabled=not is_ready,
        width="stretch",
    )


def _drawn(experiment: Experiment) -> Floats:
    rows = experiment.data.rows
    return np.array(rows) if rows and len(rows[0]) == 2 else np.empty((0, 2))


def _adopt(kind: str, content: bytes) -> None:
    """The file that the address already names keeps the way in which it was read."""
    digest, named = uploads.keep(content), state.current().data.file
    if not (named and (named.digest, named.kind) == (digest, kind)):
        state.apply({"data.file": {"kind": kind, "digest": digest}, "data.rows": None})


def _adopt_pasted() -> None:
    state.note_gesture()
    if (text := st.session_state["pasted"]).strip():
        _adopt("table", text.encode())
