"""What the picture shows at each frame."""

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine.vectors import bounding_box
from somviz.run import Run

_MOVING_VALUES = 3000  # points × dimensions, where they must be worked out for each frame


def shown_rows(run: Run, most: int) -> slice:
    training = run.training
    if training.sprouting or training.noise:
        most = min(most, max(300, _MOVING_VALUES // training.data.shape[1]))
    return slice(None, None, -(-len(training.data) // most))


def shown_points(run: Run, rows: slice) -> Floats:
    """(frames, points, dimensions): the data as the map sees it. If it is still, just one frame."""
    training, points = run.training, run.training.data[rows]
    if not (training.sprouting or training.noise):
        return points[None]
    return np.array([training.disguise(points, np.full(len(points), n)) for n in latest_steps(run)])


def latest_steps(run: Run) -> list[int]:
    """The index of the step that led to each frame. The first frame looks ahead to step 0."""
    return [max(0, step - 1) for step in run.frames]


def latest_inputs(run: Run) -> Floats:
    """The input of each of those steps. The early ones, close together, come in one piece."""
    steps, training = latest_steps(run), run.training
    early = [step for step in steps if step * training.data.shape[1] < 10_000]
    later = (training.inputs(range(step, step + 1)) for step in steps[len(early) :])
    return np.concatenate([training.inputs(range(max(early, default=0) + 1))[early], *later])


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
    rows = points.reshape(len(points), -1)  # NumPy is slow along an axis as short as the last
    whole = (rows - np.tile(low, points.shape[1])) * (65535 / (high - low).max())
    return np.rint(whole).astype(np.uint16).reshape(points.shape)


def disguise_notes(run: Run) -> list[str]:
    """For each frame, how sprouting and noise have changed the data, or nothing."""
    training, notes = run.training, []
    for step in np.array(latest_steps(run), dtype=float):
        parts = []
        if training.sprouting and (size := training.sprouting.size(step)) < 1:
            parts.append(f"shrunk to {np.floor(100 * size):.0f}%")
        if training.noise and (size := training.noise.size(step)) > 0:
            parts.append(f"with noise of ±{size:.2g}")
        seen = f"The map sees the data {', '.join(parts)}. Measures use the real data."
        notes.append(seen if parts else "")
    return notes
