"""The pictures of one inspected step: the input space, and the inputs wired to the lattice."""

import json
from collections.abc import Iterator

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats, Ints
from somviz.boards.markup import tag
from somviz.boards.plane import Plane, circle, diamond, drawing, lines, text, translation
from somviz.boards.wiring import column, fan, input_nodes, written_weights
from somviz.engine.anatomy import Step
from somviz.engine.lattice import Lattice
from somviz.engine.vectors import in_plane
from somviz.run import Run
from somviz.training import Training

INPUT, COMPETITION, COOPERATION, ADAPTATION = range(4)

_MOST_CIRCLES, _MOST_LINES = 150, 2000
_WINDOW = 10  # units along each side of the diagram's lattice


def view_of(step: Step, training: Training) -> Plane:
    """Close in on the units that move and the winner's links: late in a run, moves are tiny."""
    near = (step.h > 0.02) | (step.lattice_distances <= 2)
    near[step.nearest] = True
    weights = step.before if len(near) <= 25 else step.before[near]
    return Plane(training.flat(np.concatenate([weights, step.x[None]])), 440, 420)


def space_picture(run: Run, taken: int, step: Step, colors: list[str], named: list[int]) -> Markup:
    training, links = run.training, run.links
    plane = view_of(step, training)
    ends, x = (
        plane.place(training.flat(np.stack([step.before, step.after]))),
        plane.place(training.flat(step.x)),
    )
    visible = plane.shows(training.flat(step.before))
    units, links = np.flatnonzero(visible), links[visible[links].any(axis=1)]
    radius = float(np.clip(55 / np.sqrt(len(units)), 3, 8))
    is_crowded = len(units) > _MOST_CIRCLES
    origin, labelled = np.zeros(2), _apart(named, ends[0])

    def lattice_at(places: Floats) -> Markup:
        if len(links) > _MOST_LINES:
            return lines(places[_thinned(units, _MOST_LINES), None], "wire", stroke_width=3)
        return lines(places[links], "wire", stroke_width=1 if len(links) < 60 else 0.5)

    def unit(j: int) -> Markup:
        halo = circle(
            origin, radius + 7, "halo", fill_opacity=0.4 * step.h[j], data_from=COOPERATION
        )
        ring = (
            circle(origin, radius + 5, "ring", data_from=COMPETITION) if j == step.winner else None
        )
        name = text(j + 1, (0, -radius - 12), "strong") if j in labelled else None
        old, new = map(translation, ends[:, j])
        style = f"--at: {old}; --to: {new}; --color: {colors[j]}"
        return tag(
            "g.moving",
            halo,
            circle(origin, radius, "dot"),
            ring,
            name,
            style=style,
            data_from=ADAPTATION,
        )

    data = training.flat(_thinned(training.feed.data_at(taken), 800))
    is_plain = not (training.feed.sprouting or training.feed.noise)
    moves = ends.transpose(1, 0, 2)[_thinned(units, _MOST_CIRCLES)]
    drawn = [j for j in units.tolist() if not is_crowded and j not in named] + named[::-1]
    return plane.draw(
        "The input space around the winner",
        lines(plane.place(data[plane.shows(data) & is_plain])[:, None], "data"),
        tag("g.leaving", lattice_at(ends[0]), data_from=ADAPTATION),
        tag("g", lattice_at(ends[1]), data_from=ADAPTATION),
        lines(moves, "live", data_from=ADAPTATION, stroke_opacity=0.8 if len(moves) < 30 else 0.25),
        lines(np.array([[x, ends[0, step.winner]]]), "ring.negative", data_from=COMPETITION),
        tag("g", map(unit, drawn)),
        diamond(x),
        text("x", x + np.array([13, -13]), "strong"),
        kind="pointed",
    )


def _thinned(rows: np.ndarray, most: int) -> np.ndarray:
    return rows[:: -(-len(rows) // most)]


def _apart(units: list[int], places: Floats) -> list[int]:
    """The units whose labels would not cover an earlier one's."""
    kept: list[int] = []
    for unit in units:
        if np.all(np.linalg.norm(places[kept] - places[unit], axis=1) > 26):
            kept.append(unit)
    return kept


def network_picture(step: Step, lattice: Lattice) -> Markup:
    """Each input is wired to every unit. Of a large lattice, the part around the winner shows."""
    height, units = 236, _window(lattice, step.winner)
    rows, columns = in_plane(lattice.positions[units][:, ::-1]).T[::-1]
    rows, columns = (
        rows - (rows.min() + rows.max()) / 2,
        columns - (columns.min() + columns.max()) / 2,
    )
    if len(lattice.shape) == 1:  # a chain stands upright, so that its wires can be told apart
        rows, columns = columns, rows
    pitch = min(40.0, 225 / (np.ptp(rows) + 1), 240 / (np.ptp(columns) + 1))
    places = np.column_stack([345 + pitch * columns, height / 2 + pitch * rows])
    inputs = column(78, min(len(step.x), 8), height) - [0, 18]
    at = dict(zip(units.tolist(), places, strict=True))
    links = lattice.links[np.isin(lattice.links, units).all(axis=1)]
    segments = np.array([[at[a], at[b]] for a, b in links]).reshape(-1, 2, 2)
    is_direct = np.linalg.norm(segments[:, 0] - segments[:, 1], axis=1) < 1.1 * pitch
    weights = written_weights(inputs, at[step.winner], step.before[step.winner, : len(inputs)])
    return drawing(
        470,
        height,
        "The inputs, wired to every unit of the lattice",
        tag("g", (fan(inputs, place, "grid") for place in places)),
        lines(segments[is_direct], "wire"),
        tag("g", fan(inputs, at[step.winner], "live"), data_from=COMPETITION),
        tag("g", _nodes(step, at, 0.36 * pitch)),
        tag("g", circle(at[step.winner], 0.36 * pitch + 2, "ring"), weights, data_from=COMPETITION),
        input_nodes(inputs, step.x[: len(inputs)], height),
    )


def _nodes(step: Step, places: dict[int, Floats], radius: float) -> Iterator[Markup]:
    for unit, place in places.items():
        pull = circle(place, radius, "halo", fill_opacity=step.h[unit], data_from=COOPERATION)
        name = tag("title", f"unit {unit + 1}")
        yield tag("g", name, circle(place, radius, "node"), pull, data_pick=json.dumps(unit))


def _window(lattice: Lattice, winner: int) -> Ints:
    """The units around the winner, within its layer if the lattice is a block."""
    shape = np.array(lattice.shape)
    sides = np.minimum(shape, [1, _WINDOW, _WINDOW][-len(shape) :])
    sides = shape if lattice.units <= 12 and len(shape) < 3 else sides
    first = np.clip(lattice.coordinates[winner] - sides // 2, 0, shape - sides)
    inside = (lattice.coordinates >= first) & (lattice.coordinates < first + sides)
    return np.flatnonzero(inside.all(axis=1))
