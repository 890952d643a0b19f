"""Watch a Kohonen self-organizing map learn. This is the Python interface; `somviz` is the app."""

from somviz.competitive import compete
from somviz.experiment import Experiment
from somviz.links import from_link, to_link
from somviz.networks import find_winner, hamming, maxnet
from somviz.outcome import describe
from somviz.paths import change
from somviz.presets import PRESETS
from somviz.run import Run, train
from somviz.sweeps import sweep

__all__ = [
    "PRESETS",
    "Experiment",
    "Run",
    "change",
    "compete",
    "describe",
    "find_winner",
    "from_link",
    "hamming",
    "maxnet",
    "sweep",
    "to_link",
    "train",
]
