"""Watch a Kohonen self-organizing map learn. This is the Python interface; `somviz` is the app."""

from somviz.api import Run, from_link, train
from somviz.competitive import compete
from somviz.experiment import Experiment
from somviz.links import to_link
from somviz.networks import find_winner, hamming, maxnet
from somviz.outcome import describe
from somviz.paths import change
from somviz.presets import PRESETS
from somviz.sources import read_file
from somviz.studies.salesman import tours
from somviz.sweeps import sweep
from somviz.tables.reading import read_table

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
    "read_file",
    "read_table",
    "sweep",
    "to_link",
    "tours",
    "train",
]
