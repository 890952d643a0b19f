"""Divide a run's frames into chapters, and give each frame its playing time."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.frames import SINGLE_STEPS, tuning_begins
from somviz.run import Run

# Seconds. The unfolding is a few percent of the steps, but more than half of the time.
_SINGLE_STEP, _COLLAPSE, _UNFOLDING, _TUNING = 0.8, 1.5, 13.0, 5.0
_LONGEST_FRAME = 0.5

_CAPTIONS = {
    "First steps": "Each input pulls its nearest unit, the winner, and the winner's lattice "
    "neighbors toward it.",
    "Collapse": "Each input pulls its winner and, while the radius is wide, most of the lattice: "
    "the map shrinks to a clump.",
    "Unfolding": "Lattice neighbors move together as the map spreads out. Its order, or its "
    "twist, is decided here.",
    "Tuning": "Ever smaller moves settle each unit amid the inputs that it wins. The overall "
    "order seldom changes now.",
}
_CAPTIONS_ALONE = _CAPTIONS | {
    "First steps": "Each input pulls only its winner toward it. No other unit moves.",
    "Spreading": "Winners move one by one into the data. A unit that never wins never moves.",
    "Tuning": "Each unit settles amid the inputs that it wins.",
}


class Chapter(NamedTuple):
    name: str
    caption: str
    first: int  # it plays from this frame
    last: int  # to this one


class Timeline(NamedTuple):
    chapters: list[Chapter]
    times: list[float]  # the second at which each frame is reached
    single_steps: int  # frames 1 to this are one step apart, and shown in detail


def lay_out(run: Run, weights: Floats) -> Timeline:
    """`weights` is (frames, units, dimensions)."""
    last = len(run.frames) - 1
    singles = sum(step == frame for frame, step in enumerate(run.frames[: SINGLE_STEPS + 1])) - 1
    tuning = int(np.clip(np.searchsorted(run.frames, tuning_begins(run.training)), singles, last))
    alone = run.experiment.model.neighborhood == "none"
    collapsed = None if alone else _collapse_ends(weights[: tuning + 1])
    edges = [0, max(singles, collapsed or 0), tuning, last]
    names = [
        "First steps" if collapsed is None else "Collapse",
        "Spreading" if alone else "Unfolding",
        "Tuning",
    ]
    captions = _CAPTIONS_ALONE if alone else _CAPTIONS
    chapters = [
        Chapter(name, captions[name], *frames)
        for name, frames in zip(names, pairwise(edges), strict=True)
        if frames[0] < frames[1] or name == names[0]
    ]

    durations = [0.0] + [_SINGLE_STEP] * singles
    counts = np.diff([singles, *edges[1:]])
    for count, seconds in zip(counts, (_COLLAPSE, _UNFOLDING, _TUNING), strict=True):
        longest = 0.2 if seconds == _COLLAPSE else _LONGEST_FRAME
        durations += [min(longest, seconds / max(1, count))] * count
    return Timeline(chapters, np.cumsum(durations).tolist(), singles)


def _collapse_ends(weights: Floats) -> int | None:
    """The frame by which the map has shrunk nearly as far as it will, if it shrinks by half."""
    spread = np.sqrt(weights.var(axis=1).sum(axis=1))
    if not spread.min() < spread[0] / 2:
        return None
    return int(np.argmax(spread <= spread.min() + 0.08 * (spread[0] - spread.min())))
