"""The tables of competitive learning. In practice, what is not yet answered is left out."""

from collections.abc import Collection, Iterator

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats, Ints
from somviz.boards.markup import Content, join, marked, row, sub, swatch, table, tag
from somviz.boards.notation import listing, number, vector
from somviz.competitive import Trace
from somviz.engine.anatomy import Step
from somviz.figures.colors import DISTINCT

# The answers still to be given in the last step shown, as (what about, which unit).
Hidden = Collection[tuple[str, int | None]]


def steps_table(trace: Trace, steps: int, hidden: Hidden, height: int) -> Markup:
    """The first `steps` steps, with the clusters after each pass."""
    rows = []
    for n, step in enumerate(trace.steps[:steps]):
        unknown = hidden if n == steps - 1 else ()
        rows.append(row(n + 1, vector(step.x), *_answers(step, unknown), data_slide=n + 1))
        passes, into_next = divmod(n + 1, len(trace.inputs))
        if into_next == 0 and not unknown:
            clusters = _clusters(step.after, trace.clusters[passes - 1])
            summary = [tag("b", f"After pass {passes}: "), clusters]
            rows.append(tag("tr", tag("td", summary, colspan=len(step.after) + 4)))
    distances = (sub("D", unit + 1) for unit in range(len(trace.weights)))
    return table(["Step", "Input x", *distances, "Winner", "New weights"], rows, height)


def _answers(step: Step, hidden: Hidden) -> Iterator[Content]:
    is_decided = ("winner", None) not in hidden
    for unit, distance in enumerate(step.distances):
        written = "?" if ("distances", None) in hidden else number(distance)
        yield marked(written, is_decided and unit == step.winner)
    yield step.winner + 1 if is_decided else "?"
    moved = [
        tag(
            "div",
            sub("w", j + 1),
            " = ",
            "?" if ("weights", j) in hidden else vector(step.after[j]),
        )
        for j in np.flatnonzero(step.h).tolist()
    ]
    yield moved if is_decided else "?"


def _clusters(weights: Floats, clusters: Ints) -> str:
    return "; ".join(
        f"unit {j + 1} at {vector(w)} has {listing(np.flatnonzero(clusters == j), 'input')}"
        for j, w in enumerate(weights)
    )


def weights_table(weights: Floats) -> Markup:
    rows = (row([swatch(DISTINCT[j]), j + 1], vector(w)) for j, w in enumerate(weights))
    return table(["Unit", "Weights now"], rows)


def angles_table(step: Step) -> Markup:
    """At length 1, angle, dot product and distance all name the same winner."""
    dots = step.before @ step.x
    angles = np.degrees(np.arccos(dots.clip(-1, 1)))
    distances = np.linalg.norm(step.before - step.x, axis=1)
    cells = zip(
        (f"{number(a, 1, noise=0.05)}°" for a in angles),
        map(number, dots),
        map(number, distances),
        strict=True,
    )
    rows = (
        row([swatch(DISTINCT[j]), j + 1], *(marked(cell, j == step.winner) for cell in three))
        for j, three in enumerate(cells)
    )
    return join(table(["Unit", "Angle", "x · w", "√(2 − 2 x · w)"], rows))
