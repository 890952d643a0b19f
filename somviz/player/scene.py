"""What the picture shows at each frame."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.growing_gas import BIRTH
from somviz.engine.vectors import bounding_box
from somviz.run import Run

_MOVING_VALUES = 3000  # points × dimensions, where they must be worked out for each frame


class Units(NamedTuple):
    """Where a frame has fewer units than the fullest, its last one fills the rest."""

    weights: Floats  # (frames, units, dimensions)
    counts: list[int]
    departures: Floats  # likewise: where each was a frame ago. Empty if no unit comes or goes.


class Points(NamedTuple):
    """The data as the map sees it."""

    rows: Ints
    stances: Floats  # (stances, points, dimensions): each different way in which it lies
    stance_at: list[int]  # for each frame
    ends: Ints  # for each point, the first frame that lacks it


def units_of(run: Run) -> Units:
    states = [run.state_at(step) for step in run.frames]
    counts = [state.weights.shape[1] for state in states]
    if not states[0].ledger.size:
        weights = np.array([state.weights.T for state in states])
        return Units(weights, counts, weights[:0])
    weights, departures = np.empty((2, len(states), max(counts), len(states[0].weights)))
    for frame, (before, now) in enumerate(pairwise([states[0], *states])):
        own = np.arange(max(counts)).clip(max=counts[frame] - 1)
        births, known = now.ledger[BIRTH, own], before.ledger[BIRTH]
        was = known.searchsorted(births).clip(max=len(known) - 1)
        weights[frame] = now.weights.T[own]
        is_old = (known[was] == births)[:, None]
        departures[frame] = np.where(is_old, before.weights.T[was], weights[frame])
    return Units(weights, counts, departures)


def points_of(run: Run, most: int) -> Points:
    feed, (total, dimensions) = run.training.feed, run.training.data.shape
    is_restless = feed.is_gliding or feed.sprouting or feed.noise
    if is_restless:
        most = min(most, max(300, _MOVING_VALUES // dimensions))
    # An even stride could skip a whole cluster, since shapes deal their points out in turn.
    rows = np.sort(feed.sample(most).rows_at(0))
    keys = run.frames if is_restless else feed.share_moved(np.array(run.frames))
    _, firsts, stance_at = np.unique(keys, return_index=True, return_inverse=True)
    stances = np.array([feed.seen(rows, run.frames[frame]) for frame in firsts])
    ends = np.full(total, len(run.frames))
    for step in run.training.upsets[::-1]:
        gone = np.setdiff1d(rows, feed.rows_at(step))
        ends[gone] = bisect_left(run.frames, step)
    return Points(rows, stances, stance_at.tolist(), ends[rows])


def latest_steps(run: Run) -> list[int]:
    """The index of the step that led to each frame. The first frame looks ahead to step 0."""
    return [max(0, step - 1) for step in run.frames]


def latest_schedules(run: Run) -> Floats:
    """(2, frames): the rate and the radius of each of those steps."""
    return run.training.schedules(np.array(latest_steps(run), dtype=float))


def latest_inputs(run: Run) -> Floats:
    """The input of each of those steps. The early ones, close together, come in one piece."""
    steps, training = latest_steps(run), run.training
    early = [step for step in steps if step * training.data.shape[1] < 10_000]
    later = (training.feed.inputs(range(step, step + 1)) for step in steps[len(early) :])
    return np.concatenate([training.feed.inputs(range(max(early, default=0) + 1))[early], *later])


def boxes(data: Floats, *moving: Floats) -> Floats:
    """(frames, 2, axes): the low and high corner of what must be in sight at each frame.

    A box holds the data and all that is still to come, so it only ever closes in.
    """
    low, sides = bounding_box(data)
    lows, highs = low[None], (low + sides)[None]
    for points in moving:
        columns = np.ascontiguousarray(points.transpose(0, 2, 1))
        lows, highs = np.minimum(lows, columns.min(axis=2)), np.maximum(highs, columns.max(axis=2))
    lows, highs = np.minimum.accumulate(lows[::-1])[::-1], np.maximum.accumulate(highs[::-1])[::-1]
    corners = np.stack([lows, highs], axis=1)
    # Where all is one point, there is still a picture to fill.
    corners[(lows == highs).all(axis=1)] += np.array([[-0.5], [0.5]]) * max(1, abs(low).max())
    return corners


def quantize(points: Floats, box: Floats) -> Ints:
    """Positions as 16 bits across a box: finer than any screen, at a quarter of the bytes."""
    low, high = box
    # NumPy is slow along an axis as short as the last.
    rows = points.reshape(-1, points.shape[1] * len(low))
    whole = (rows - np.tile(low, points.shape[1])) * (65535 / (high - low).max())
    return np.rint(whole).astype(np.uint16).reshape(points.shape)


def disguise_notes(run: Run) -> list[str]:
    """For each frame, how sprouting and noise have changed the data, or nothing."""
    feed, notes = run.training.feed, []
    for step in np.array(latest_steps(run), dtype=float):
        parts = []
        if feed.sprouting and (size := feed.sprouting.size(step)) < 1:
            parts.append(f"shrunk to {np.floor(100 * size):.0f}%")
        if feed.noise and (size := feed.noise.size(step)) > 0:
            parts.append(f"with noise of ±{size:.2g}")
        seen = f"The map sees the data {', '.join(parts)}. Measures use the real data."
        notes.append(seen if parts else "")
    return notes
