"""Small pieces of geometry on (rows, dimensions) arrays."""

import numpy as np

from somviz.arrays import Floats


def bounding_box(rows: Floats) -> tuple[Floats, Floats]:
    """The lowest corner of the box around the rows, and its sides."""
    columns = np.ascontiguousarray(rows.T)  # far quicker to scan
    return columns.min(axis=1), np.ptp(columns, axis=1)


def to_unit_length(rows: Floats) -> Floats:
    """Each row at length 1. A row of zeros stays as it is."""
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)


def in_plane(vectors: Floats) -> Floats:
    """The first two columns; data with one column lies along the horizontal axis."""
    if vectors.shape[-1] == 1:
        return np.concatenate([vectors, np.zeros_like(vectors)], axis=-1)
    return vectors[..., :2]
