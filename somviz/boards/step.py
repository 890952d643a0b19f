"""One step of a run in four beats: input, competition, cooperation, adaptation."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from markupsafe import Markup

from somviz.boards import notation
from somviz.boards.board import Board
from somviz.boards.markup import (
    Content,
    beside,
    join,
    marked,
    plotted,
    row,
    sub,
    swatch,
    table,
    tag,
    titled,
)
from somviz.boards.step_pictures import (
    ADAPTATION,
    COMPETITION,
    COOPERATION,
    INPUT,
    network_picture,
    space_picture,
)
from somviz.engine.anatomy import Step
from somviz.figures.colors import unit_colors
from somviz.figures.neighborhood import neighborhood_figure
from somviz.run import Run

BEATS = ("Input", "Competition", "Cooperation", "Adaptation")

_ALL_UNITS = 12  # up to so many, the table lists every unit
_PLACES = 5  # late in a run, a move shows only in the fourth decimal

number = partial(notation.number, places=_PLACES)
vector = partial(notation.vector, places=_PLACES)


def step_board(run: Run, taken: int, picked: Iterable[int] = ()) -> Board:
    """The step that follows `taken` steps. A click on a unit reports it."""
    step, model = run.inspect(taken), run.som
    lattice = model.build_lattice()
    colors = [f"rgb({r} {g} {b})" for r, g, b in unit_colors(lattice).tolist()]
    roles = _roles(step, picked)
    lines = (
        _input(run, step, taken),
        _competition(run, step),
        _cooperation(run, step),
        _adaptation(run, step),
    )
    beats = [
        tag("p.beat", tag("b", name), tag("span", line, data_from=beat), data_slide=beat)
        for beat, (name, line) in enumerate(zip(BEATS, lines, strict=True))
    ]
    charts = beside(
        titled("The pull h(d)", plotted(neighborhood_figure(model.neighborhood, step), 236)),
        titled(
            "The network", network_picture(step, lattice), note="around the winner, shaded by h"
        ),
        shares=(2, 3),
    )
    picture = space_picture(run, taken, step, colors, list(roles))
    body = join(
        beside(picture, tag("div.stack", tag("div", beats), charts), shares=(1, 2)),
        _table(run, step, roles, colors),
        tag(
            "p.muted",
            "Click a unit in either picture to add it to the table, or to drop it.",
            " The picture shows the first two principal components." * (len(step.x) > 2),
        ),
    )
    names = [f"{beat + 1}. {name}" for beat, name in enumerate(BEATS)]
    return Board(body, names, seconds=1.8, autoplay=False, steps=(taken + 1, run.steps))


def _roles(step: Step, picked: Iterable[int]) -> dict[int, str]:
    """The units that the table lists, and why."""
    units = len(step.h)
    roles = {step.winner: "winner"}
    roles.setdefault(step.nearest, "nearest")
    for unit in np.argsort(step.scores, kind="stable")[:2].tolist():
        roles.setdefault(unit, "runner-up")
    for unit in np.flatnonzero(step.lattice_distances == 1).tolist():
        roles.setdefault(unit, "linked")
    if units <= _ALL_UNITS:
        return {unit: roles.get(unit, "") for unit in range(units)}
    return roles | {unit: "clicked" for unit in picked if unit < units and unit not in roles}


def _input(run: Run, step: Step, taken: int) -> Content:
    training, moment = run.training, np.array(float(taken))
    sprouting, noise = training.feed.sprouting, training.feed.noise
    changes = {
        "scaled": _is_scaled(run),
        "at length 1": training.normalize or training.scaling.unit_length,
        "sprouting": sprouting and sprouting.size(moment) < 1,
        "with noise": noise and noise.size(moment) > 0,
    }
    how = ", ".join(name for name, applies in changes.items() if applies)
    return f"x = {vector(step.x)}" + (f", as the map sees it ({how})" if how else "")


def _competition(run: Run, step: Step) -> Content:
    i, distance = step.winner, run.som.distance
    if step.biases is None or step.frequencies is None:
        arithmetic = notation.distance_arithmetic(distance, step.x, step.before[i], _PLACES)
        return [
            tag("b", f"Unit {i + 1}"),
            f" is nearest: D = {arithmetic} = {number(step.distances[i])}",
        ]
    gamma, units = number(run.som.rule(run.training.feed).gamma), len(step.h)
    frequency = notation.number(step.frequencies[i], _PLACES + 3)
    bias = f"b = γ · (1/m − f) = {gamma} · (1/{units} − {frequency}) = {number(step.biases[i])}"
    overruled = tag("mark", f"Unit {step.nearest + 1} is nearer, but it has won too often.")
    return [
        tag("b", f"Unit {i + 1}"),
        f" has the least D − b, {number(step.scores[i])}, with {bias}. ",
        overruled if step.nearest != i else "It is also the nearest.",
    ]


def _cooperation(run: Run, step: Step) -> Content:
    neighborhood, radius = run.som.neighborhood, number(step.radius)
    if neighborhood == "none" or step.radius == 0:
        return "The winner alone learns: its h is 1, and every other unit's is 0."
    rule = {
        "gaussian": f"h = exp(−d² / 2σ²) = exp(−d² / (2 · {radius}²))",
        "bubble": f"h = 1 where d ≤ σ = {radius}, and 0 beyond",
        "triangle": f"h = max(0, 1 − d / (σ + 1)) = max(0, 1 − d / ({radius} + 1))",
    }[neighborhood]
    linked = step.h[step.lattice_distances == 1]
    return rule + (f", so a linked unit, at d = 1, gets {number(linked[0])}" if len(linked) else "")


def _adaptation(run: Run, step: Step) -> Content:
    i, old = step.winner, vector(step.before[step.winner])
    result = ", which at length 1 is " if run.som.normalize else " = "
    sums = f" ← {old} + {number(step.rate)} · 1 · ({vector(step.x)} − {old}){result}"
    winner = tag("span.line", sub("w", i + 1), sums, tag("b", vector(step.after[i])))
    return ["The rule is w ← w + η · h · (x − w). For the winner,", winner]


def _table(run: Run, step: Step, roles: dict[int, str], colors: list[str]) -> Markup:
    distance, undo = run.som.distance, run.training.scaling.undo

    def cells(j: int) -> Iterable[tuple[str, int, Content]]:
        """Each column's title, the beat that reveals it, and unit j's entry."""
        yield (
            "Unit",
            INPUT,
            [swatch(colors[j]), j + 1, " ", tag("span.muted", roles[j], data_from=COMPETITION)],
        )
        yield "Old weights w", INPUT, vector(step.before[j])
        arithmetic = notation.distance_arithmetic(distance, step.x, step.before[j], _PLACES)
        result = marked(number(step.distances[j]), j == step.nearest)
        yield "Distance D", COMPETITION, [tag("span.muted", arithmetic, " = "), result]
        if step.biases is not None and step.frequencies is not None:
            yield "Frequency f", COMPETITION, number(step.frequencies[j])
            yield "Bias b", COMPETITION, number(step.biases[j])
            yield "D − b", COMPETITION, marked(number(step.scores[j]), j == step.winner)
        yield "d", COOPERATION, notation.number(step.lattice_distances[j], 3)
        yield "h", COOPERATION, number(step.h[j])
        yield "New weights", ADAPTATION, vector(step.after[j])
        if _is_scaled(run):
            yield "In the data's units", ADAPTATION, vector(undo(step.after[j]))

    rows = (row(*(tag("span", cell, data_from=beat) for _, beat, cell in cells(j))) for j in roles)
    return table((title for title, _, _ in cells(step.winner)), rows)


def _is_scaled(run: Run) -> bool:
    scaling = run.training.scaling
    return bool(scaling.offset.any() or (scaling.size != 1).any())
