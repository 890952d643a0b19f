"""Pictures of a few units moving among a few inputs: flat, on the unit circle, or in space."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats
from somviz.boards.markup import plotted, tag
from somviz.boards.plane import Plane, circle, diamond, lines, text, translation
from somviz.competitive import Trace
from somviz.engine.vectors import in_plane
from somviz.figures.colors import DISTINCT
from somviz.figures.space import space_figure


class Stage(NamedTuple):
    path: Floats  # (steps + 1, units, dimensions): the weights so far
    input: int | None = None


def prototypes_picture(trace: Trace, stage: Stage, height: int) -> Markup:
    exercise = trace.exercise
    everything = np.concatenate([trace.inputs, trace.steps[0].before])
    if exercise.normalize:
        everything = np.outer([-0.92, 0.92], np.ones(trace.inputs.shape[1]))
    is_chain = exercise.neighborhood != "none"
    if trace.inputs.shape[1] > 2:
        return plotted(space_figure(trace.inputs, *stage, everything, is_chain), height)

    plane = Plane(in_plane(everything), 480, height)
    inputs, path = plane.place(in_plane(trace.inputs)), plane.place(in_plane(stage.path))
    return plane.draw(
        "The units among the inputs",
        tag(
            "g", _unit_circle(plane, path[-1], inputs, stage.input) if exercise.normalize else None
        ),
        lines(path[-1:] if is_chain else path[:0], "wire", stroke_width=3),
        (
            lines(path[None, :, j], "wire", style=f"--color: {DISTINCT[j]}")
            for j in range(path.shape[1])
        ),
        ([circle(p, 3.5, "dot"), text(k + 1, p + 10, "small")] for k, p in enumerate(inputs)),
        tag("g", None if stage.input is None else diamond(inputs[stage.input])),
        (_unit(j, place) for j, place in enumerate(path[-1])),
    )


def _unit(unit: int, place: Floats) -> Markup:
    style = f"--at: {translation(place)}; --color: {DISTINCT[unit]}; --share: 45%"
    return tag(
        "g.moving", circle(np.zeros(2), 10, "node"), text(unit + 1, (0, 0), "inside"), style=style
    )


def _unit_circle(
    plane: Plane, units: Floats, inputs: Floats, shown: int | None
) -> Iterator[Markup]:
    origin, east = plane.place(np.array([[0.0, 0], [1, 0]]))
    yield circle(origin, east[0] - origin[0], "wire")
    for unit, place in enumerate(units):
        yield lines(np.array([[origin, place]]), "live", style=f"--color: {DISTINCT[unit]}")
    if shown is not None:
        yield lines(np.array([[origin, inputs[shown]]]), "ring.negative")
