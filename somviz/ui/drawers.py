"""The controls that fold away."""

from functools import partial

import streamlit as st

from somviz import limits
from somviz.engine.schedules import Phase, time_constant
from somviz.experiment import Experiment
from somviz.sources import parse_experiment
from somviz.training import Training
from somviz.ui import state, widgets
from somviz.ui.uploads import show_uploader, table_at_hand

_AXES = {1: ("Units",), 2: ("Rows", "Columns"), 3: ("Layers", "Rows", "Columns")}


def show_drawers(experiment: Experiment) -> None:
    drawers = {
        "Lattice: shape, cells, wrapping": _lattice,
        "Phases and schedules": _phases,
        "Remedies for dead units": _remedies,
        "Start, distance, inputs, seed": _inputs,
        "Open a saved experiment": _saved,
    }
    box = st.container(key="drawers", gap="xxsmall")
    for title, fill in drawers.items():
        drawer = box.expander(title, key=title, type="compact", on_change=state.note_gesture)
        if drawer.open:  # closed drawers cost no time
            with drawer:
                fill(experiment)


def _lattice(experiment: Experiment) -> None:
    lattice = experiment.model.lattice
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
    lattice = state.current().model.lattice
    entries = list(lattice.shape if name == "shape" else lattice.wraps)
    entries[axis] = entry
    return {f"model.lattice.{name}": entries if any(entries) else None}


def _phases(experiment: Experiment) -> None:
    model = experiment.model
    for index, phase in enumerate(model.fitted_phases()):
        with st.container(border=True, gap="xsmall"):
            st.markdown(f"**{model.phase_name(index).capitalize()}**")
            widgets.number(f"model.phases.{index}.steps", phase.steps, step=500)
            _schedule(index, "rate", phase)
            if model.neighborhood != "none":
                _schedule(index, "radius", phase)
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


def _schedule(index: int, name: str, phase: Phase) -> None:
    path, schedule = f"model.phases.{index}.{name}", getattr(phase, name)
    with widgets.row():
        widgets.number(f"{path}.start", schedule.start)
        widgets.number(f"{path}.end", schedule.end, disabled=schedule.decay == "constant")
    with widgets.row():
        tau = time_constant(schedule, phase.steps)
        widgets.choice(f"{path}.decay", label="Decay" + (f" *τ = {tau:,.0f}*" if tau else ""))
        if schedule.decay == "stairs":
            widgets.number(f"{path}.stages")
    widgets.switch(f"{path}.per_pass")


def _remedies(experiment: Experiment) -> None:
    try:
        training = Training(experiment, table_at_hand(experiment))
    except ValueError:  # the page says why
        return
    if widgets.switch("model.conscience", place="drawer"):
        widgets.choice("model.conscience.counts")
        with widgets.row():
            widgets.number("model.conscience.beta", training.rule.beta, step=0.0001)
            widgets.number("model.conscience.gamma", training.rule.gamma, step=5.0)
    if widgets.switch("model.sprouting"):
        with widgets.row():
            widgets.choice("model.sprouting.center")
            widgets.number("model.sprouting.until", step=0.1)
    if widgets.switch("model.noise") and training.noise:
        with widgets.row():
            widgets.number("model.noise.amplitude", training.noise.amplitude, step=0.1)
            widgets.number("model.noise.until", step=0.1)


def _inputs(experiment: Experiment) -> None:
    data, model = experiment.data, experiment.model
    with widgets.row():
        widgets.choice("model.start", disabled=bool(model.sprouting))
        widgets.choice("model.distance")
    with widgets.row():
        widgets.choice("data.order")
        widgets.choice("data.scaling")
    with widgets.row():
        if data.is_drawn_anew:
            widgets.number("data.points", data.fitted_points(model.lattice.units), step=500)
        widgets.number("seed")
    widgets.switch("model.normalize")


def _saved(_experiment: Experiment) -> None:
    def adopt(content: bytes) -> None:
        try:
            state.adopt(parse_experiment(content))
        except ValueError as error:
            state.refuse(error)

    show_uploader("A JSON file from Save and share", "experiment file", adopt)
