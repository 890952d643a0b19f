"""Two to six runs on one timeline."""

from functools import partial

import numpy as np
import streamlit as st

from somviz.boards.studies import comparison_board
from somviz.experiment import Experiment
from somviz.figures.colors import LETTERS
from somviz.knobs import Knob, knobs_of
from somviz.paths import change, spell
from somviz.player.gallery import compare
from somviz.studies.comparison import MOST_KNOBS, MOST_RUNS, READY, Comparison
from somviz.ui import frame, state, study, widgets
from somviz.ui.screens import show_board, show_gallery
from somviz.ui.uploads import table_of

PATH = "compare"

Table = list[list[str]]


def open_varying(name: str) -> None:
    """Take the present experiment along, and vary one of its settings."""
    knob = knobs_of(state.current())[name]
    _set([name], [[value] for value in _suggestions(knob, min(MOST_RUNS, len(knob.choices) or 4))])
    state.go_to(PATH)


def show() -> None:
    experiment, comparison = frame.opened(Comparison)
    controls, results = frame.columns()
    with controls:
        _show_ready(experiment, comparison)
        _show_differences(knobs_of(experiment), comparison)
        study.show_shared_settings(experiment)
    status = results.container(key="status").empty()
    with results, frame.explaining(status):
        variants = comparison.variants(experiment)
        runs, settled, packed = study.kept(
            variants, status, partial(compare, variants, table_of(experiment))
        )
        is_alike = len({variant.data for _, variant in variants}) == 1
        shared = "their seed" + ", and with it their data and order of inputs" * is_alike
        status.markdown(f"The runs share {shared}. Their final measures are below.")
        show_gallery(packed, new_seed=lambda _: state.next_seed())
        board = comparison_board([title for title, _ in variants], runs, settled)
        show_board(board, pick=lambda index: study.watch(variants[index][1]))


def _show_ready(experiment: Experiment, comparison: Comparison) -> None:
    def fitted(name: str) -> Experiment:
        """With the visitor's seed and, unless the comparison is about one dataset, their data."""
        ready = READY[name].experiment
        data = experiment.data if ready.data == Experiment().data else ready.data
        return change(ready, {"seed": experiment.seed, "data": data.model_dump(mode="json")})

    def load(name: str | None) -> None:
        state.adopt(fitted(name) if name else experiment)
        state.adopt_view(READY[name].comparison if name else comparison)

    same = (name for name, ready in READY.items() if ready.comparison == comparison)
    matching = next((name for name in same if fitted(name) == experiment), None)
    st.pills("Ready-made comparisons", READY, wrap=True, **widgets.bound("ready", matching, load))


def _show_differences(knobs: dict[str, Knob], comparison: Comparison) -> None:
    names, table = comparison.names, comparison.table
    st.multiselect(
        "The runs differ in",
        knobs,
        format_func=lambda name: knobs[name].title,
        max_selections=MOST_KNOBS,
        **widgets.bound(
            "vary", [n for n in names if n in knobs], partial(_vary, knobs, comparison)
        ),
    )
    if not set(names) <= set(knobs) or any(len(values) != len(names) for values in table):
        return  # the results say why
    with st.container(key="variants", gap="xxsmall"):
        for run, values in enumerate(table):
            with widgets.row(vertical_alignment="center"):
                st.markdown(f"**{LETTERS[run]}**", width=14)
                for column, (name, value) in enumerate(zip(names, values, strict=True)):
                    _show_value(knobs[name], value, run, column)
                rest = table[:run] + table[run + 1 :]
                st.button(
                    "✕",
                    f"drop {run}",
                    "Drop this run",
                    _set,
                    (names, rest),
                    type="tertiary",
                    disabled=len(rest) < 2,
                )
    if len(table) < MOST_RUNS:
        another = [_suggestions(knobs[name], len(table) + 1)[-1] for name in names]
        st.button("Add a run", on_click=_set, args=(names, [*table, another]), width="stretch")


def _show_value(knob: Knob, value: str, run: int, column: int) -> None:
    def edit(new: str) -> None:
        comparison = state.view(Comparison)
        table = comparison.table
        table[run][column] = new.strip()
        _set(comparison.names, table)

    label, key = f"{knob.title} of {LETTERS[run]}", f"{knob.title} {run}"
    if knob.choices:
        tie = widgets.bound(key, value if value in knob.choices else None, edit)
        st.selectbox(
            label,
            knob.choices,
            format_func=spell,
            filter_mode=None,
            label_visibility="collapsed",
            **tie,
        )
    else:
        st.text_input(label, label_visibility="collapsed", **widgets.bound(key, value, edit))


def _vary(knobs: dict[str, Knob], comparison: Comparison, names: list[str]) -> None:
    """Settings that were varied already keep their values."""
    if not names:
        state.refuse(ValueError("the runs must differ in something; add another setting first"))
        return
    known = dict(zip(comparison.names, zip(*comparison.table, strict=False), strict=False))
    columns = [
        known.get(name) or _suggestions(knobs[name], len(comparison.table)) for name in names
    ]
    _set(names, [list(values) for values in zip(*columns, strict=True)])


def _suggestions(knob: Knob, count: int) -> list[str]:
    if knob.choices:
        return [knob.choices[n % len(knob.choices)] for n in range(count)]
    return [
        f"{round(x) if knob.is_whole else float(f'{x:.2g}'):g}"
        for x in np.geomspace(*knob.span, count)
    ]


def _set(names: list[str], table: Table) -> None:
    if any("," in value or ";" in value for values in table for value in values):
        state.refuse(ValueError("type one number, with a point for decimals"))
        return
    state.apply_to_view(Comparison, vary=",".join(names), values=";".join(map(",".join, table)))
