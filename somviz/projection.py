"""Look at many dimensions along a few directions."""

from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.data.scaling import Scaling

_SAMPLE_VALUES = 400_000  # from which the principal components are found


class Axis(NamedTuple):
    """A value along it is offset + size · the projected value."""

    name: str
    offset: float = 0.0
    size: float = 1.0


class Projection(NamedTuple):
    directions: Floats  # (dimensions, 2 or 3); one that the data lacks is all zeros
    center: Floats
    axes: list[Axis]

    def __call__(self, vectors: Floats) -> Floats:
        return (vectors - self.center) @ self.directions


def onto_columns(columns: list[int], names: tuple[str, ...], scaling: Scaling) -> Projection:
    """Its axes are in the data's own units."""
    directions = 1.0 * (np.arange(len(names))[:, None] == columns)
    present = [k for k in columns if k < len(names)]
    axes = [Axis(names[k], float(scaling.offset[k]), float(scaling.size[k])) for k in present]
    return Projection(directions, np.zeros(len(names)), axes)


def onto_components(data: Floats, count: int) -> Projection:
    """The directions in which the data spreads most."""
    sample = data[:: data.size // _SAMPLE_VALUES + 1]
    center = sample.mean(axis=0)
    variances, vectors = np.linalg.eigh((sample - center).T @ (sample - center))
    directions = vectors[:, ::-1][:, :count]
    directions = directions * np.sign(directions[abs(directions).argmax(axis=0), range(count)])
    shares = variances[::-1][:count].clip(0) / (variances.sum() or 1)
    axes = [
        Axis(f"component {k + 1} ({share:.0%} of the variance)") for k, share in enumerate(shares)
    ]
    return Projection(directions, center, axes)
