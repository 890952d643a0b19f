"""The main controls, which are always in sight."""

from collections.abc import Sequence
from contextlib import suppress
from math import prod
from typing import Any

import streamlit as st

from somviz.data.datasets import DATASETS
from somviz.experiment import Experiment
from somviz.models.gases import Gas
from somviz.models.growing_gas import GrowingGas
from somviz.models.kinds import MODELS
from somviz.models.lattices import LatticeSettings, OnLattice
from somviz.models.som import Som
from somviz.paths import change, spell
from somviz.player.views import CONTROLS
from somviz.presets import PRESET_TITLES, PRESETS
from somviz.ui import assets, state, widgets
from somviz.ui.drawers import show_drawers
from somviz.ui.interference import show_events
from somviz.ui.uploads import table_at_hand
from somviz.words import count

_LATTICES = {1: "1-D chain", 2: "2-D sheet", 3: "3-D block"}
_FIRST_SIDE = {1: 100, 2: 10, 3: 5}
_SIDES = {
    1: (2, 3, 5, 10, 15, 20, 25, 30, 50, 75, 100, 150, 200, 300, 500, 1000),
    2: (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100),
    3: (2, 3, 4, 5, 6, 8, 10, 12, 15, 20),
}

_STEPS = {"rate": 0.05, "radius": 0.5}

_THUMBNAILS = "".join(
    f".st-key-dataset button:nth-of-type({place}) {{--picture: url({assets.BASE}/{name}.png)}}"
    for place, name in enumerate(DATASETS, start=1)
)


def show_controls(experiment: Experiment, shown: Sequence[str] = CONTROLS) -> None:
    groups = (_preset, _dataset, _size, _schedules, _competition, show_drawers)
    for name, show in zip(CONTROLS, groups, strict=True):
        if name in shown:
            show(experiment)


def _preset(experiment: Experiment) -> None:
    unseeded = change(experiment, {"seed": 0})
    matching = next((name for name, preset in PRESETS.items() if preset == unseeded), None)
    quiet: dict[str, Any] = {"filter_mode": None, "label_visibility": "collapsed"}
    with widgets.row(key="model"):
        tie = widgets.bound("kind", experiment.model.kind, state.switch_model)
        st.selectbox("Model", MODELS, format_func=spell, **quiet, **tie)
        tie = widgets.tied("preset", matching, lambda name: PRESETS[name].model_dump(mode="json"))
        titles = PRESET_TITLES | {"default": "Default preset"}
        st.selectbox(
            "Preset", PRESETS, format_func=titles.__getitem__, placeholder="Presets", **quiet, **tie
        )
    show_events()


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
    st.caption(_about_dataset(experiment, name) if name else _own_data(experiment))


def _about_dataset(experiment: Experiment, name: str) -> str:
    dataset, motion = DATASETS[name], experiment.data.motion
    if motion != "still":
        return f"**{dataset.title},** set to {motion} under Moving data."
    # What a shape teaches is about lattices, but real data keeps its credit.
    has_lesson = dataset.is_fixed or isinstance(experiment.model, OnLattice)
    return f"**{dataset.title}:** {dataset.teaches}" if has_lesson else f"**{dataset.title}**"


def _own_data(experiment: Experiment) -> str:
    file = experiment.data.file
    with suppress(ValueError):  # the results say why
        if file and (table := table_at_hand(experiment)):
            left_out = f"; {table.left_out:,} with gaps left out" * bool(table.left_out)
            return f"**Your {file.kind}:** {len(table.values):,} rows{left_out}."
    return "**Your own data.**"


def _size(experiment: Experiment) -> None:
    if isinstance(model := experiment.model, OnLattice):
        _lattice(model.lattice)
        return
    st.select_slider(
        "Units" + ", at most" * model.grows,
        sorted({model.units, *range(2, 11), *_SIDES[1]}),
        help=widgets.about("model.units")["help"],
        **widgets.tied("units", model.units, lambda units: {"model.units": units}),
    )


def _lattice(lattice: LatticeSettings) -> None:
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
    if model.is_batch:
        label = f"Passes of the {model.phase_name(0)}" if len(model.phases) > 1 else "Passes"
        widgets.number("model.phases.0.steps", first.steps, place="main", label=label)
    if isinstance(model, GrowingGas):  # its rate does not decay unless a drawer says so
        with widgets.row():
            widgets.number("model.phases.0.rate.start", first.rate.start, place="main", step=0.01)
            widgets.number("model.interval", step=50)
        return
    for name in model.schedules:
        unused = name == "radius" and not model.has_neighborhood
        path, start = f"model.phases.0.{name}.start", getattr(first, name).start
        decays = [f"model.phases.{phase}.{name}.decay" for phase in range(len(model.phases))]
        with widgets.row():
            widgets.number(path, start, place="main", step=_STEPS[name], disabled=unused)
            widgets.choice(*decays, label=f"{name.title()} decay", place="main", disabled=unused)


def _competition(experiment: Experiment) -> None:
    model = experiment.model
    with widgets.row(vertical_alignment="bottom", key="competition"):
        for name in ("conscience", "links", "utility"):
            if hasattr(model, name):
                widgets.switch(f"model.{name}")
        if isinstance(model, OnLattice):
            widgets.choice("model.neighborhood")
        elif isinstance(model, Gas):
            widgets.number("model.max_age", step=10, disabled=not model.learns_links)
    conscience = model.conscience if isinstance(model, Som) else None
    if conscience and conscience.counts == "nearest" and model.has_neighborhood:
        st.warning(
            "A conscience that counts the nearest unit tangles a map with a neighborhood. "
            "The notes use it in place of one."
        )
