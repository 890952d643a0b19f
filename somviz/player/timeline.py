"""Divide a run's frames into chapters, and give each frame its playing time."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from somviz.frames import SINGLE_STEPS, outline
from somviz.run import Run

# Seconds. The unfolding is a few percent of the steps, but more than half of the time.
_SINGLE_STEP, _COLLAPSE, _EVENTFUL, _QUIET, _AFTERMATH = 0.8, 1.5, 13.0, 5.0, 10.0
_LONGEST_FRAME, _LONGEST_COLLAPSE_FRAME = 0.5, 0.2

_COLLAPSING = (
    "Each input pulls its winner and, while the radius is wide, most of the lattice: "
    "the map shrinks to a clump."
)
_JUMPED = "The data has jumped away. A unit can follow only if it wins, or a winner pulls it along."
_GLIDING = "The data moves on. Watch which units keep up, and which are left behind."


class Chapter(NamedTuple):
    name: str
    caption: str
    first: int  # it plays from this frame
    last: int  # to this one


class Timeline(NamedTuple):
    chapters: list[Chapter]
    times: list[float]  # the second at which each frame is reached
    single_steps: int  # frames 1 to this are one step apart, and shown in detail


class _Part(NamedTuple):
    name: str
    caption: str
    last: int
    seconds: float
    longest_frame: float = _LONGEST_FRAME


def lay_out(run: Run) -> Timeline:
    frames, training = run.frames, run.training
    upsets = [step for step in training.upsets if step <= run.steps]
    # The way into the frame of an upset already belongs to what follows it.
    ends = [*(max(0, bisect_left(frames, step) - 1) for step in upsets), len(frames) - 1]
    singles = sum(step == frame for frame, step in enumerate(frames[: SINGLE_STEPS + 1])) - 1
    # A pass has no one input to point at, and two units alone show next to nothing.
    singles = 0 if training.model.is_batch or training.model.grows else min(singles, ends[0])
    seconds = _AFTERMATH * min(1, 2 / max(1, len(upsets)))
    parts = _opening(run, singles, ends[0]) + [
        _Part(*_about_upset(run, step), last, seconds)
        for step, last in zip(upsets, ends[1:], strict=True)
    ]

    chapters: list[Chapter] = []
    durations = [0.0] + [_SINGLE_STEP] * singles
    for part in parts:
        first, count = chapters[-1].last if chapters else 0, part.last + 1 - len(durations)
        durations += [min(part.longest_frame, part.seconds / max(1, count))] * count
        if first < part.last:
            chapters.append(Chapter(part.name, part.caption, first, part.last))
    lone = Chapter(parts[0].name, parts[0].caption, 0, 0)
    return Timeline(chapters or [lone], np.cumsum(durations).tolist(), singles)


def _opening(run: Run, singles: int, last: int) -> list[_Part]:
    """The chapters before any upset."""
    training = run.training
    first, eventful, quiet = training.model.story.items()
    tuning = int(np.clip(bisect_left(run.frames, outline(training)[0].last), singles, last))
    collapsed = None
    if training.model.kind == "som" and training.model.has_neighborhood:
        collapsed = _collapse_ends(run, tuning)
    first = first if collapsed is None else ("Collapse", _COLLAPSING)
    is_gliding = training.feed.is_gliding
    late = ("Following", _GLIDING) if is_gliding else quiet
    return [
        _Part(*first, max(singles, collapsed or 0), _COLLAPSE, _LONGEST_COLLAPSE_FRAME),
        _Part(*eventful, tuning, _AFTERMATH if training.upsets or is_gliding else _EVENTFUL),
        _Part(*late, last, _EVENTFUL if is_gliding else _QUIET),
    ]


def _about_upset(run: Run, step: int) -> tuple[str, str]:
    events = [event.sentence for event in run.experiment.events if event.step == step]
    if not events:
        return "After the jump", _JUMPED
    return "Interference", " ".join([*dict.fromkeys(events), "Learning goes on from there."])


def _collapse_ends(run: Run, by_frame: int) -> int | None:
    """The frame by which the map has shrunk nearly as far as it will, if it shrinks by half."""
    weights = np.array([run.state_at(step).weights for step in run.frames[: by_frame + 1]])
    spread = np.sqrt(weights.var(axis=2).sum(axis=1))
    if not spread.min() < spread[0] / 2:
        return None
    return int(np.argmax(spread <= spread.min() + 0.08 * (spread[0] - spread.min())))
