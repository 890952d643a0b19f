"""The views of the lattice itself, in which each unit is a cell."""

from typing import Any

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.measures.metrics import u_matrix
from somviz.player.measuring import Measured
from somviz.player.views import MOST_PLANES, Viewing
from somviz.run import Run

Mosaic = tuple[dict[str, Any], np.ndarray]

_MOST_BARS = 64  # of a glyph


def mosaic(
    run: Run, viewing: Viewing, weights: Floats, measured: list[Measured], codes: Ints
) -> Mosaic:
    """What the cells mean, and their (frames, panels, units) values as whole numbers.

    `weights` is (frames, units, dimensions), and `codes` holds each row's label.
    """
    table, view = run.training.table, viewing.view
    own = run.training.scaling.undo(weights).transpose(0, 2, 1)
    if view == "u_matrix":
        links, distance = run.links, run.experiment.model.distance
        gaps = np.array([u_matrix(each, links, distance) for each in weights])
        title = "Mean distance to linked units: bright ridges part the clusters"
        return _shaded("shades", [title], gaps[:, None], np.zeros(1), gaps[-1:].max(axis=1))
    if view == "hits":
        wins = np.array([frame.wins for frame in measured])
        panel = {"title": "Inputs nearest to each unit", "base": 0, "grain": 1, "low": 0}
        return {"kind": "hits", "panels": [panel]}, wins[:, None].astype(np.uint32)
    if view == "labels":
        commonest = np.array([_commonest(frame, codes) for frame in measured])
        title = f"Each unit's commonest {list(table.labels)[viewing.label]}"
        return {"kind": "labels", "panels": [{"title": title}]}, commonest[:, None].astype(
            np.uint32
        )

    ends = table.values, run.training.table_at(run.steps).values  # the data may have moved
    low, high = (
        np.minimum(*(v.min(axis=0) for v in ends)),
        np.maximum(*(v.max(axis=0) for v in ends)),
    )
    if view == "planes":
        first = viewing.across if len(low) > MOST_PLANES else 0
        shown = slice(first, first + MOST_PLANES)
        return _shaded("shades", list(table.columns[shown]), own[:, shown], low[shown], high[shown])
    if table.kind in ("colors", "pixels"):  # all columns share one scale
        low, high = (
            np.zeros_like(low),
            np.full_like(high, 255 if table.kind == "colors" else high.max()),
        )
    kind = table.kind if table.kind in ("colors", "pixels") else "bars"
    shown = slice(_MOST_BARS)
    return _shaded(kind, list(table.columns[shown]), own[:, shown], low[shown], high[shown])


def _shaded(kind: str, titles: list[str], values: Floats, low: Floats, high: Floats) -> Mosaic:
    """A value is base + grain · its whole number. Colors run from `low` to `high`."""
    base = values.min(axis=(0, 2))
    grain = np.maximum(np.ptp(values, axis=(0, 2)), 1e-300) / 65535
    numbers = zip(titles, *(part.tolist() for part in (base, grain, low, high)), strict=True)
    panels = [
        dict(zip(("title", "base", "grain", "low", "high"), each, strict=True)) for each in numbers
    ]
    whole = np.round((values - base[:, None]) / grain[:, None]).astype(np.uint16)
    return {"kind": kind, "panels": panels}, whole


def _commonest(frame: Measured, codes: Ints) -> Ints:
    """For each unit, 1 + its commonest label, or 0 if it is nearest to no row."""
    labels = int(codes.max()) + 1
    pairs, counts = np.unique(
        frame.units.astype(np.int64) * labels + codes[frame.rows], return_counts=True
    )
    units, label = np.divmod(pairs[np.argsort(-counts, kind="stable")], labels)
    present, first = np.unique(units, return_index=True)
    commonest = np.zeros(len(frame.wins), dtype=np.int64)
    commonest[present] = label[first] + 1
    return commonest
