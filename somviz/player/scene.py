"""What the picture shows at each frame, in the plane of the data's first two columns."""

from typing import Any

import numpy as np

from somviz.arrays import Floats
from somviz.engine.vectors import bounding_box, in_plane
from somviz.run import Run

_POINTS, _MOVING_POINTS = 6000, 1500  # more dots would only be a gray wash


def shown_points(run: Run) -> Floats:
    """(frames, points, 2): the data as the map sees it. One frame serves if it never changes."""
    training = run.training
    moves = training.sprouting or training.noise
    count = _MOVING_POINTS if moves else _POINTS
    if training.dataset:  # its rows are in no order
        points = training.data[:count]
    else:
        points = training.data[:: -(-len(training.data) // count)]
    if not moves:
        return in_plane(points[None])
    seen = [training.disguise(points, np.full(len(points), n)) for n in latest_steps(run)]
    return in_plane(np.array(seen))


def latest_steps(run: Run) -> list[int]:
    """The index of the step that led to each frame. The first frame looks ahead to step 0."""
    return [max(0, step - 1) for step in run.frames]


def views(data: Floats, *moving: Floats) -> Floats:
    """(frames, 2, 2): the low and high corner of what must be in sight at each frame.

    A view holds the data and all that is still to come, so it only ever closes in.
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


def axes(run: Run) -> list[dict[str, Any]]:
    """Each axis's name, and how its scaled values turn back into the data's own."""
    dataset, scaling = run.training.dataset, run.training.scaling
    names = dataset.columns if dataset else ("x₁", "x₂")
    return [
        {"name": name, "offset": float(offset), "size": float(size)}
        for name, offset, size in zip(names, scaling.offset, scaling.size, strict=False)
    ]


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
