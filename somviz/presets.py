"""Experiments worth starting from."""

from typing import NamedTuple

from somviz.experiment import Experiment
from somviz.paths import change


class Preset(NamedTuple):
    title: str
    experiment: Experiment


_DEFAULT = Experiment()

_TEXTBOOK = change(
    _DEFAULT,
    {
        "model.phases.0.steps": 1000,
        "model.phases.0.rate": {"start": 0.1, "end": 0.01},
        "model.phases.1.rate": {"start": 0.01, "end": 0.01},
        "model.phases.1.radius.end": 0.1,
    },
)

_NUMBERED = change(
    _DEFAULT,
    {
        "data.points": 500,
        "data.order": "given",
        "model.neighborhood": "bubble",
        "model.phases": [{"steps": 14_000}],
        "model.phases.0.rate": {"decay": "linear", "start": 0.8, "end": 0.1, "per_pass": True},
        "model.phases.0.radius": {"decay": "stairs", "start": 6, "end": 0, "stages": 7},
        "model.phases.0.radius.per_pass": True,
    },
)

_DEAD_UNITS = change(
    _DEFAULT,
    {
        "data.name": "clusters",
        "model.lattice.shape": [5, 5],
        "model.neighborhood": "none",
        "model.phases": [{"steps": 13_500, "rate": {"start": 0.3, "end": 0.01}}],
    },
)

_CONSCIENCE = change(_DEAD_UNITS, {"model.conscience.counts": "nearest"})

_RINGS = change(_DEFAULT, {"data.name": "two_rings"})
_JUMP = change(_DEFAULT, {"data.name": "ring", "data.motion": "jump", "model.kind": "growing_gas"})

_PRESETS = {
    "default": Preset("Default", _DEFAULT),
    "textbook": Preset("Textbook", _TEXTBOOK),
    "numbered": Preset("Numbered algorithm", _NUMBERED),
    "twisted": Preset("Twisted", change(_TEXTBOOK, {"model.phases.0.radius.start": 1})),
    "chain": Preset("A chain fills the square", change(_DEFAULT, {"model.lattice.shape": [100]})),
    "dead_units": Preset("Dead units", _DEAD_UNITS),
    "conscience": Preset("Dead units + conscience", _CONSCIENCE),
    "published_conscience": Preset(
        "DeSieno's own β and γ",
        change(_CONSCIENCE, {"model.conscience.beta": 0.0001, "model.conscience.gamma": 10}),
    ),
    "two_rings": Preset("A gas on two rings", change(_RINGS, {"model.kind": "growing_gas"})),
    "drift": Preset(
        "A disc drifts", change(_DEFAULT, {"data.name": "disc", "data.motion": "drift"})
    ),
    "turn": Preset(
        "A cross turns", change(_DEFAULT, {"data.name": "cross", "data.motion": "turn"})
    ),
    "jump": Preset("A ring jumps", _JUMP),
    "utility": Preset("A ring jumps + utility", change(_JUMP, {"model.utility": {}})),
}

PRESETS = {name: preset.experiment for name, preset in _PRESETS.items()}
PRESET_TITLES = {name: preset.title for name, preset in _PRESETS.items()}
