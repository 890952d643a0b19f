"""Competitive learning, step by step, from one start or from two side by side."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from somviz.boards import trace_tables as tables
from somviz.boards.board import Board
from somviz.boards.markup import beside, join, slot, sub, tag, titled, verdict
from somviz.boards.notation import distance_arithmetic, listing, number, vector
from somviz.boards.prototypes import Stage, prototypes_picture
from somviz.boards.wiring import layer_into_maxnet
from somviz.competitive import Trace
from somviz.practice import Question
from somviz.words import count

_ROUNDING = "Rounded to four decimals. The notes print two, sometimes cut off: 0.8655 as 0.86."


def competitive_board(trace: Trace, unanswered: Sequence[Question] = ()) -> Board:
    """With questions unanswered, the board stops at the first and gives none of them away."""
    steps = unanswered[0].step + 1 if unanswered else len(trace.steps)
    hidden = {(q.about, q.unit) for q in unanswered if q.step == steps - 1}
    known = steps - any(about != "clusters" for about, _ in hidden)
    stages = _stages(trace)[: known + 1]
    if known < steps:
        stages.append(Stage(stages[-1].path, known % len(trace.inputs)))

    slots = {
        "picture": [prototypes_picture(trace, stage, 290) for stage in stages],
        "caption": [_caption(trace, n) for n in range(known + 1)],
        "details": [tables.weights_table(stage.path[-1]) for stage in stages],
    }
    names, table = _names(trace)[: steps + 1], tables.steps_table(trace, steps, hidden, 235)
    if unanswered:
        if known < steps:
            slots["caption"].append(join(f"The input is x = {vector(trace.steps[known].x)}."))
        body = join(beside(slot("picture"), slot("details")), slot("caption", "p"), table)
        return Board(body, names, slots, autoplay=False)

    slots["network"] = [_network(trace, n) for n in range(steps + 1)]
    if trace.exercise.normalize:
        slots["details"][1:] = map(tables.angles_table, trace.steps)
    body = join(
        beside(slot("picture"), slot("network"), shares=(8, 9)),
        slot("caption", "p.caption"),
        beside(table, slot("details"), shares=(9, 4)),
        _outcome(trace),
        tag("p.muted", _ROUNDING, _dimensions_note(trace)),
    )
    return Board(body, names, slots, seconds=1.4)


def two_starts_board(*traces: Trace) -> Board:
    titles = ("First start", "Second start")
    columns = [
        titled(
            title,
            tag(
                "div.stack.narrow",
                slot(title),
                _outcome(t),
                tables.steps_table(t, len(t.steps), (), 250),
            ),
        )
        for title, t in zip(titles, traces, strict=True)
    ]
    slots = {
        title: [prototypes_picture(trace, stage, 290) for stage in _stages(trace)]
        for title, trace in zip(titles, traces, strict=True)
    }
    body = join(beside(columns), tag("p.muted", _ROUNDING, _dimensions_note(traces[0])))
    return Board(body, _names(traces[0]), slots)


def _stages(trace: Trace) -> list[Stage]:
    path = np.array([trace.steps[0].before, *(step.after for step in trace.steps)])
    later = (Stage(path[: n + 2], n % len(trace.inputs)) for n in range(len(trace.steps)))
    return [Stage(path[:1]), *later]


def _names(trace: Trace) -> list[str]:
    rows = len(trace.inputs)
    return ["Start", *(f"Step {n + 1}, pass {n // rows + 1}" for n in range(len(trace.steps)))]


def _caption(trace: Trace, taken: int) -> Markup:
    if taken == 0:
        return join("The units are at their start. Each input in turn will pull its nearest unit.")
    step, exercise = trace.steps[taken - 1], trace.exercise
    w, old = sub("w", step.winner + 1), step.before[step.winner]
    tied = np.flatnonzero(np.isclose(step.distances, step.distances.min(), rtol=1e-12, atol=0))
    tie = f", a tie of {listing(tied, 'unit')} that the lowest number wins" if len(tied) > 1 else ""
    arithmetic = distance_arithmetic(exercise.distance, step.x, old)
    least = number(step.distances[step.winner])
    move = f" ← {vector(old)} + {number(step.rate)} · ({vector(step.x)} − {vector(old)})"
    result = ", which at length 1 is " if exercise.normalize else " = "
    return join(
        tag("b", f"Unit {step.winner + 1} is nearest"),
        f": D = {arithmetic} = {least}{tie}.",
        tag("span.line", w, move, result, vector(step.after[step.winner])),
    )


def _network(trace: Trace, taken: int) -> Markup:
    step = trace.steps[max(0, taken - 1)]
    heading = ("distance layer", "puts out D(x, w)", "leaves only the nearest on")
    outputs = [f"D = {number(distance)}" for distance in step.distances]
    fired = 1.0 * (np.arange(len(outputs)) == step.winner)
    return layer_into_maxnet(step.x, step.before, heading, outputs, fired, step.winner, 290)


def _outcome(trace: Trace) -> Markup:
    clusters = [np.flatnonzero(trace.clusters[-1] == unit) for unit in range(len(trace.weights))]
    alive = [
        f"unit {j + 1} has {listing(rows, 'input')}" for j, rows in enumerate(clusters) if len(rows)
    ]
    dead = trace.dead_units
    fate = (
        f"Dead, as the nearest to no input: {listing(dead, 'unit')}."
        if dead
        else "No unit is dead."
    )
    passes = count(trace.exercise.passes, "pass")
    return verdict(f"After {passes}, {'; '.join(alive)}. ", tag("b", fate), is_good=not dead)


def _dimensions_note(trace: Trace) -> str:
    dimensions = trace.inputs.shape[1]
    shown = " The plot shows the first three dimensions." if dimensions > 3 else ""
    return shown + " Drag the plot to turn it." * (dimensions > 2)
