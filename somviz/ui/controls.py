"""The main controls, which are always in sight."""

from collections.abc import Sequence
from contextlib import suppress
from math import prod

import streamlit as st

from somviz.data.datasets import DATASETS
from somviz.experiment import Experiment
from somviz.paths import change
from somviz.player.views import CONTROLS
from somviz.presets import PRESET_TITLES, PRESETS
from somviz.ui import assets, widgets
from somviz.ui.drawers import show_drawers
from somviz.ui.uploads import table_at_hand
from somviz.words import count

_LATTICES = {1: "1-D chain", 2: "2-D sheet", 3: "3-D block"}
_FIRST_SIDE = {1: 100, 2: 10, 3: 5}
_SIDES = {
    1: (2, 3, 5, 10, 15, 20, 25, 30, 50, 75, 100, 150, 200, 300, 500, 1000),
    2: (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100),
    3: (2, 3, 4, 5, 6, 8, 10, 12, 15, 20),
}

_THUMBNAILS = "".join(
    f".st-key-dataset button:nth-of-type({place}) {{--picture: url({assets.BASE}/{name}.png)}}"
    for place, name in enumerate(DATASETS, start=1)
)


def show_controls(experiment: Experiment, shown: Sequence[str] = CONTROLS) -> None:
    groups = (_preset, _dataset, _lattice, _schedules, _competition, show_drawers)
    for name, show in zip(CONTROLS, groups, strict=True):
        if name in shown:
            show(experiment)


def _preset(experiment: Experiment) -> None:
    unseeded = change(experiment, {"seed": 0})
    matching = next((name for name, preset in PRESETS.items() if preset == unseeded), None)
    st.selectbox(
        "Preset",
        PRESETS,
        format_func=lambda name: f"Preset: {PRESET_TITLES[name]}",
        placeholder="Pick a preset",
        filter_mode=None,
        label_visibility="collapsed",
        **widgets.tied("preset", matching, lambda name: PRESETS[name].model_dump(mode="json")),
    )


def _dataset(experiment: Experiment) -> None:
    name = None if experiment.data.rows or experiment.data.file else experiment.data.name
    st.html(f"<style>{_THUMBNAILS}</style>")
    st.pills(
        "Data",
        DATASETS,
        format_func=lambda name: DATASETS[name].title,
        required=True,
        label_visibility="collapsed",
        width="stretch",
        wrap=True,
        **widgets.tied(
            "dataset", name, lambda name: {"data.name": name, "data.rows": None, "data.file": None}
        ),
    )
    if name:
        st.caption(f"**{DATASETS[name].title}:** {DATASETS[name].teaches}")
    else:
        st.caption(_own_data(experiment))


def _own_data(experiment: Experiment) -> str:
    file = experiment.data.file
    with suppress(ValueError):  # the results say why
        if file and (table := table_at_hand(experiment)):
            left_out = f"; {table.left_out:,} with gaps left out" * bool(table.left_out)
            return f"**Your {file.kind}:** {len(table.values):,} rows{left_out}."
    return "**Your own data.**"


def _lattice(experiment: Experiment) -> None:
    lattice = experiment.model.lattice
    axes = len(lattice.shape)
    st.segmented_control(
        "Lattice",
        _LATTICES,
        format_func=_LATTICES.__getitem__,
        required=True,
        label_visibility="collapsed",
        width="stretch",
        **widgets.tied("axes", axes, lambda n: {"model.lattice": {"shape": [_FIRST_SIDE[n]] * n}}),
    )
    shapes = sorted({lattice.shape, *((side,) * axes for side in _SIDES[axes])}, key=prod)
    sizes = {" × ".join(map(str, shape)): shape for shape in shapes}
    st.select_slider(
        f"Size: {count(lattice.units, 'unit')}",
        sizes,
        help=widgets.about("model.lattice.shape")["help"],
        **widgets.tied(
            f"size in {axes}",
            " × ".join(map(str, lattice.shape)),
            lambda size: {"model.lattice.shape": sizes[size]},
        ),
    )


def _schedules(experiment: Experiment) -> None:
    """The first phase's start, and one decay for all phases."""
    model = experiment.model
    first = model.fitted_phases()[0]
    for name, step in (("rate", 0.05), ("radius", 0.5)):
        with widgets.row():
            start = getattr(first, name).start
            unused = name == "radius" and model.neighborhood == "none"
            path = f"model.phases.0.{name}.start"
            widgets.number(path, start, place="main", step=step, disabled=unused)
            decays = [f"model.phases.{phase}.{name}.decay" for phase in range(len(model.phases))]
            widgets.choice(
                *decays, label=f"{name.capitalize()} decay", place="main", disabled=unused
            )


def _competition(experiment: Experiment) -> None:
    with widgets.row(vertical_alignment="bottom", key="competition"):
        widgets.switch("model.conscience")
        widgets.choice("model.neighborhood")
    conscience = experiment.model.conscience
    if conscience and conscience.counts == "nearest" and experiment.model.neighborhood != "none":
        st.warning(
            "A conscience that counts the nearest unit tangles a map with a neighborhood. "
            "The notes use it in place of one."
        )
