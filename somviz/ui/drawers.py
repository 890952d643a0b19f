"""The controls that fold away."""

from functools import partial

import streamlit as st

from somviz import limits
from somviz.engine.schedules import Phase, time_constant
from somviz.experiment import Experiment
from somviz.models.growing_gas import GrowingGas
from somviz.models.lattices import LatticeSettings, OnLattice
from somviz.models.som import Som
from somviz.paths import value_at
from somviz.sources import parse_experiment
from somviz.training import Training
from somviz.ui import state, widgets
from somviz.ui.uploads import show_uploader, table_at_hand

_AXES = {1: ("Units",), 2: ("Rows", "Columns"), 3: ("Layers", "Rows", "Columns")}


def show_drawers(experiment: Experiment) -> None:
    model = experiment.model
    drawers = {
        "Lattice: shape, cells, wrapping": isinstance(model, OnLattice) and _lattice,
        "Phases and schedules": _phases,
        "Remedies for dead units": isinstance(model, Som) and _remedies,
        "Neighbors, errors, utility": isinstance(model, GrowingGas) and _growth,
        "Moving data, start, distance, seed": _inputs,
        "Open a saved experiment": _saved,
    }
    box = st.container(key="drawers", gap="xxsmall")
    for title, fill in drawers.items():
        if not fill:
            continue
        drawer = box.expander(title, key=title, type="compact", on_change=state.note_gesture)
        if drawer.open:  # closed drawers cost no time
            with drawer:
                fill(experiment)


def _lattice(experiment: Experiment) -> None:
    lattice: LatticeSettings = value_at(experiment, "model.lattice")
    names = _AXES[len(lattice.shape)]
    with widgets.row():
        for axis, name in enumerate(names):
            resize = partial(_with_entry, "shape", axis)
            st.number_input(name, 1, **widgets.tied(name, lattice.shape[axis], resize))
    for axis, name in enumerate(names):
        st.toggle(
            "Close into a ring" if len(names) == 1 else f"Wrap the {name.lower()}",
            help=widgets.about("model.lattice.wrap")["help"],
            **widgets.tied(f"wrap {name}", lattice.wraps[axis], partial(_with_entry, "wrap", axis)),
        )
    if len(names) == 2:
        widgets.choice("model.lattice.cells")


def _with_entry(name: str, axis: int, entry: int) -> widgets.Changes:
    lattice: LatticeSettings = value_at(state.current(), "model.lattice")
    entries = list(lattice.shape if name == "shape" else lattice.wraps)
    entries[axis] = entry
    return {f"model.lattice.{name}": entries if any(entries) else None}


def _phases(experiment: Experiment) -> None:
    model = experiment.model
    for index, phase in enumerate(model.fitted_phases()):
        with st.container(border=True, gap="xsmall"):
            st.markdown(f"**{model.phase_name(index).capitalize()}**")
            step = 1 if model.is_batch else 500
            widgets.number(f"model.phases.{index}.steps", phase.steps, step=step)
            for name in model.schedules:
                if name == "rate" or model.has_neighborhood:
                    _schedule(index, name, phase, model.is_batch)
    phases = [phase.model_dump() for phase in model.phases]
    with widgets.row():
        for label, changed in (("Add a phase", [*phases, {}]), ("Drop the last", phases[:-1])):
            st.button(
                label,
                on_click=state.apply,
                args=({"model.phases": changed},),
                disabled=not 1 <= len(changed) <= limits.PHASES,
                width="stretch",
            )
    widgets.number("model.tolerance", step=0.001)


def _schedule(index: int, name: str, phase: Phase, is_batch: bool) -> None:
    path, schedule = f"model.phases.{index}.{name}", getattr(phase, name)
    with widgets.row():
        widgets.number(f"{path}.start", schedule.start)
        widgets.number(f"{path}.end", schedule.end, disabled=schedule.decay == "constant")
    with widgets.row():
        tau = time_constant(schedule, phase.steps)
        widgets.choice(f"{path}.decay", label="Decay" + (f" *τ = {tau:,.0f}*" if tau else ""))
        if schedule.decay == "stairs":
            widgets.number(f"{path}.stages")
    if not is_batch:
        widgets.switch(f"{path}.per_pass")


def _remedies(experiment: Experiment) -> None:
    model: Som = value_at(experiment, "model")
    try:
        feed = Training(experiment, table_at_hand(experiment)).feed
    except ValueError:  # the page says why
        return
    if widgets.switch("model.conscience", place="drawer"):
        rule = model.rule(feed)
        widgets.choice("model.conscience.counts")
        with widgets.row():
            widgets.number("model.conscience.beta", rule.beta, step=0.0001)
            widgets.number("model.conscience.gamma", rule.gamma, step=5.0)
    if widgets.switch("model.sprouting"):
        with widgets.row():
            widgets.choice("model.sprouting.center")
            widgets.number("model.sprouting.until", step=0.1)
    if widgets.switch("model.noise") and feed.noise:
        with widgets.row():
            widgets.number("model.noise.amplitude", feed.noise.amplitude, step=0.1)
            widgets.number("model.noise.until", step=0.1)


def _growth(_experiment: Experiment) -> None:
    with widgets.row():
        widgets.number("model.neighbor_rate", step=0.0005)
        widgets.number("model.fading", step=0.0005)
    if widgets.switch("model.utility", place="drawer"):
        widgets.number("model.utility.threshold", step=0.5)


def _inputs(experiment: Experiment) -> None:
    data, model = experiment.data, experiment.model
    with widgets.row():
        widgets.choice("data.motion")
        widgets.choice("data.scaling")
    with widgets.row():
        widgets.choice("model.start", disabled=isinstance(model, Som) and bool(model.sprouting))
        widgets.choice("model.distance")
    with widgets.row():
        if data.is_drawn_anew:
            widgets.number("data.points", data.fitted_points(model.units), step=500)
        widgets.number("seed")
    if not model.is_batch:
        widgets.choice("data.order")
    if isinstance(model, Som):
        widgets.switch("model.normalize")


def _saved(_experiment: Experiment) -> None:
    def adopt(content: bytes) -> None:
        try:
            state.adopt(parse_experiment(content))
        except ValueError as error:
            state.refuse(error)

    show_uploader("A JSON file from Save and share", "experiment file", adopt)
