"""Compile or load the engine while the browser is still opening."""

import gc
from time import sleep

from somviz.experiment import Experiment
from somviz.models.kinds import MODELS
from somviz.paths import change
from somviz.run import train
from somviz.ui import assets

_HEAD_START = 3  # seconds for the first picture, which compiling other models would hold up

READY: set[str] = set()  # the kinds of model that can run with no wait


def warm_up() -> None:
    for kind in MODELS:
        brief = change(Experiment(), {"model.kind": kind, "model.phases": [{"steps": 1}]})
        metrics = train(brief, frames=0).metrics
        _ = metrics.summary(), metrics.pieces
        READY.add(kind)
        if kind == "som":
            assets.compressed("plotly.js")
            sleep(_HEAD_START)
    gc.freeze()  # the libraries' objects stay for good, and sifting them would stall every visitor
