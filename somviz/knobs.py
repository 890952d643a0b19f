"""The settings that a comparison or a parameter map can vary.

Most are one field of the experiment, and are named by its path. A few set several at once.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from somviz.engine.schedules import DECAYS
from somviz.experiment import Experiment
from somviz.models.kinds import MODELS, Model
from somviz.models.lattices import LatticeSettings, OnLattice
from somviz.paths import change, field_at, is_whole, names_at

Changes = dict[str, object]


class Knob(NamedTuple):
    title: str
    changes: Callable[[Any], Changes]
    choices: Sequence[str] = ()  # if it has none, it takes a number
    span: tuple[float, float] = (0, 1)  # of numbers worth trying
    is_whole: bool = False

    def read(self, text: str) -> str | float:
        """A value, as an address writes it."""
        if text in self.choices:
            return text
        with suppress(ValueError):
            if not self.choices and 0 <= (number := float(text)) <= 1e15:
                return int(number) if self.is_whole and number.is_integer() else number
        wanted = f"one of {', '.join(self.choices)}" if self.choices else "a number, 0 or more"
        raise ValueError(f"{self.title} should be {wanted}, not {text!r:.40}")


_PLAIN: Changes = {
    "model.neighborhood": "none",
    "model.conscience": None,
    "model.sprouting": None,
    "model.noise": None,
}
_REMEDIES: dict[str, Changes] = {
    "none": {},
    "sprouting": {"model.sprouting": {}},
    "noise": {"model.noise": {}},
    "neighborhood": {"model.neighborhood": "gaussian"},
    "conscience_nearest": {"model.conscience": {"counts": "nearest"}},
    "conscience_chosen": {"model.conscience": {"counts": "chosen"}},
}
_CONSCIENCES = {"off": None, "chosen": {"counts": "chosen"}, "nearest": {"counts": "nearest"}}

_CHOICES = (
    "model.neighborhood",
    "model.distance",
    "model.start",
    "data.order",
    "data.scaling",
    "data.motion",
)
_SWITCHES: dict[str, tuple[object, object]] = {
    "model.links": (False, True),
    "model.utility": (None, {}),
}
_OF_A_PHASE = {
    "radius.start": (0.5, 8),
    "rate.start": (0.02, 0.9),
    "steps": (100, 10_000),
    "radius.end": (0.1, 3),
    "rate.end": (0.001, 0.3),
    "radius.stages": (2, 12),
    "rate.stages": (2, 12),
}
_NUMBERS = {
    "model.conscience.beta": ("Conscience β", (0.00001, 0.1)),
    "model.conscience.gamma": ("Conscience γ", (1, 1000)),
    "model.sprouting.until": ("Sprouting lasts for", (0.05, 1)),
    "model.noise.until": ("Noise lasts for", (0.05, 1)),
    "model.noise.amplitude": ("Noise amplitude", (0.05, 3)),
    "model.units": ("Units", (10, 400)),
    "model.max_age": ("Oldest link", (3, 300)),
    "model.interval": ("New unit every", (10, 1000)),
    "model.neighbor_rate": ("Neighbors' rate", (0.0001, 0.05)),
    "model.utility.threshold": ("Utility threshold", (0.3, 30)),
    "model.tolerance": ("Tolerance", (0.003, 0.3)),
    "data.points": ("Points", (50, 5000)),
}


def knobs_of(experiment: Experiment) -> dict[str, Knob]:
    """Those that apply to its model and its data."""
    model, kind = experiment.model, experiment.model.kind
    knobs = {"model": Knob("Model", partial(_as_kind, experiment), list(MODELS))}
    phases = range(len(model.phases))
    if model.has_neighborhood or kind == "som":
        decays = [f"model.phases.{n}.{name}.decay" for n in phases for name in model.schedules]
        knobs["decay"] = Knob("Decay", lambda name: dict.fromkeys(decays, name), list(DECAYS))
    if isinstance(model, OnLattice):
        lattices, axes = _lattices(model.lattice), len(model.lattice.shape)
        knobs["lattice"] = _choice("Lattice", "model.lattice", lattices)
    if kind == "som":
        knobs["remedy"] = Knob("Remedy", lambda name: _PLAIN | _REMEDIES[name], list(_REMEDIES))
        knobs["conscience"] = _choice("Conscience", "model.conscience", _CONSCIENCES)
    applies = partial(_applies, experiment)
    for path in filter(applies, _SWITCHES):
        states = dict(zip(("off", "on"), _SWITCHES[path], strict=True))
        knobs[path] = _choice(str(field_at(path, kind).title), path, states)
    for path in filter(applies, _CHOICES):
        knobs[path] = Knob(str(field_at(path).title), _setter(path), names_at(path))
    knobs |= _phase_knobs(model)
    if isinstance(model, OnLattice):
        knobs["side"] = Knob(
            "Units a side", lambda n: {"model.lattice.shape": [n] * axes}, (), (3, 20), True
        )
    for path in filter(applies, _NUMBERS):
        knobs[path] = _number(path, *_NUMBERS[path], kind)
    return knobs


def find_knob(experiment: Experiment, name: str, field: str) -> Knob:
    if (knob := knobs_of(experiment).get(name)) is None:
        raise ValueError(f"{field}: this experiment has no setting {name!r:.60}; pick another")
    return knob


def turn(experiment: Experiment, values: Sequence[tuple[Knob, object]]) -> Experiment:
    changes: Changes = {}
    for knob, value in values:
        new = knob.changes(knob.read(str(value)) if knob.choices else value)
        if any(f"{a}.".startswith(f"{b}.") or b.startswith(f"{a}.") for a in new for b in changes):
            titles = " and ".join(knob.title for knob, _ in values)
            raise ValueError(f"{titles} would overwrite each other; vary one of them")
        changes |= new
    return change(experiment, changes)


def with_same_data(experiments: Sequence[Experiment], varied: Sequence[str]) -> list[Experiment]:
    """Left unset, the number of inputs would grow with the lattice. Fix it once for all."""
    points = {each.data.fitted_points(each.model.units) for each in experiments}
    if len(points) == 1 or not experiments[0].data.is_drawn_anew or "data.points" in varied:
        return list(experiments)
    return [change(each, {"data.points": max(points)}) for each in experiments]


def _as_kind(experiment: Experiment, name: str) -> Changes:
    """Each event comes the same share of the way through the other model's run."""
    other = change(experiment, {"model.kind": name, "events": []}).model
    pace = other.steps / max(1, experiment.model.steps)
    events = [each.model_dump() | {"step": round(pace * each.step)} for each in experiment.events]
    return {"model.kind": name, "events": events}


def _applies(experiment: Experiment, path: str) -> bool:
    group, name, *_ = path.split(".")
    if group == "model":
        return name in type(experiment.model).model_fields
    is_unused = name == "order" and experiment.model.is_batch
    return experiment.data.is_drawn_anew if name == "points" else not is_unused


def _lattices(lattice: LatticeSettings) -> Mapping[str, object]:
    """Each kind of lattice, with as nearly as many units as this one as can be."""
    shape, units = lattice.shape, lattice.units
    sheet = shape if len(shape) == 2 else (round(units**0.5),) * 2
    return {
        "chain": {"shape": [units]},
        "sheet": {"shape": sheet},
        "ring": {"shape": [units], "wrap": [True]},
        "hexagonal": {"shape": sheet, "cells": "hex"},
        "cylinder": {"shape": sheet, "wrap": [False, True]},
        "torus": {"shape": sheet, "wrap": [True, True]},
    }


def _phase_knobs(model: Model) -> Iterator[tuple[str, Knob]]:
    for n, phase in enumerate(model.phases):
        for name, span in _OF_A_PHASE.items():
            path, schedule = f"model.phases.{n}.{name}", name.partition(".")[0]
            if schedule not in ("steps", *model.schedules):
                continue
            title = str(field_at(path, model.kind).title)
            if name.endswith("stages"):
                if getattr(phase, schedule).decay != "stairs":
                    continue
                title = f"Stages of the {schedule}"
            place = f", {model.phase_name(n).removesuffix(' phase')}" * (len(model.phases) > 1)
            own_span = (1, 30) if name == "steps" and model.is_batch else span
            yield path, _number(path, title + place, own_span, model.kind)


def _choice(title: str, path: str, values: Mapping[str, object]) -> Knob:
    return Knob(title, lambda name: {path: values[name]}, list(values))


def _number(path: str, title: str, span: tuple[float, float], kind: str) -> Knob:
    return Knob(title, _setter(path), (), span, is_whole(path, kind))


def _setter(path: str) -> Callable[[object], Changes]:
    return lambda value: {path: value}
