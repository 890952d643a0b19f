"""A measure against one or two settings."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from somviz.boards.studies import parameter_board
from somviz.knobs import Knob, knobs_of
from somviz.paths import spell
from somviz.studies.parameter_map import (
    MEASURES,
    MOST_SEEDS,
    MOST_VALUES,
    ParameterMap,
    explore,
    measures_of,
)
from somviz.ui import frame, state, study, widgets
from somviz.ui.screens import show_board
from somviz.ui.uploads import table_of


def show() -> None:
    experiment, view = frame.opened(ParameterMap)
    controls, results = frame.columns()
    with controls:
        numeric = {name: knob for name, knob in knobs_of(experiment).items() if not knob.choices}
        with widgets.row(key="measure"):
            st.selectbox(
                "Measure",
                dict.fromkeys([*measures_of(experiment), view.measure]),
                format_func=MEASURES.__getitem__,
                filter_mode=None,
                **study.tied(view, "measure"),
            )
            st.number_input("Seeds", 1, MOST_SEEDS, **study.tied(view, "seeds"))
        _show_axis(view, "x", "Across", numeric)
        _show_axis(view, "y", "Up", {"none": None, **numeric})
        st.radio(
            "Spacing",
            ("by_factors", "even"),
            format_func=spell,
            horizontal=True,
            **study.tied(view, "spacing"),
        )
        study.show_shared_settings(experiment)
    status = results.empty()
    with results, frame.explaining(status):
        question = (experiment, view.model_dump(exclude={"measure"}))
        found = study.kept(
            question, status, partial(explore, experiment, view, table_of(experiment))
        )
        board = parameter_board(found, view.measure)
        show_board(board, pick=lambda index: study.watch(found.experiments[index]))
        st.download_button(
            "Download every run's measures (CSV)",
            found.as_csv,
            "parameter-map.csv",
            "text/csv",
            on_click="ignore",
            icon=":material/download:",
        )


def _show_axis(
    view: ParameterMap, letter: str, label: str, knobs: Mapping[str, Knob | None]
) -> None:
    def vary(name: str) -> None:
        knob, other = knobs[name], "xy".replace(letter, "")
        if name == getattr(view, other) and view.y != "none":  # the axes change places
            fields, ends = view.model_dump(), ("", "_from", "_to", "_count")
            swapped = {
                a + end: fields[b + end] for a, b in zip("xy", "yx", strict=True) for end in ends
            }
            state.apply_to_view(ParameterMap, **swapped)
            return
        span = {f"{letter}_from": knob.span[0], f"{letter}_to": knob.span[1]} if knob else {}
        state.apply_to_view(ParameterMap, **{letter: name}, **span)

    name = getattr(view, letter)
    titles = {name: knob.title if knob else "Nothing: draw a curve" for name, knob in knobs.items()}
    tie = widgets.bound(f"axis {letter}", name if name in knobs else None, vary)
    st.selectbox(label, titles, format_func=titles.__getitem__, **tie)
    if name != "none":
        with widgets.row():
            for end in ("from", "to"):
                st.number_input(
                    end.capitalize(), format="%g", **study.tied(view, f"{letter}_{end}")
                )
            st.number_input("Values", 2, MOST_VALUES, **study.tied(view, f"{letter}_count"))
