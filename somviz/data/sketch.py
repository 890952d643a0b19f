"""Inputs that are sprayed along a stroke."""

import numpy as np

from somviz.arrays import Floats
from somviz.streams import Purpose, Stream

_MOST = 1200  # so that a drawing fits in a link
_DENSITY = 3000  # inputs for each unit of area that the brush passes over


def spray(points: Floats, stroke: Floats, radius: float) -> Floats:
    """The points, and more within `radius` of a path. Too many are thinned, all alike."""
    walked = np.cumsum([0, *np.linalg.norm(np.diff(stroke, axis=0), axis=1)])
    count = int(np.clip(_DENSITY * radius * (2 * walked[-1] + np.pi * radius), 5, _MOST))
    stream = Stream(len(points), Purpose.DATA)
    along, reach, turn = stream.uniform(3, count)
    centers = np.column_stack([np.interp(along * walked[-1], walked, axis) for axis in stroke.T])
    offsets = (
        radius * np.sqrt(reach) * np.array([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)])
    )
    joined = np.concatenate([points, (centers + offsets.T).clip(0, 1).round(3)])
    return joined[stream.uniform(len(joined)).argsort()[:_MOST]]
