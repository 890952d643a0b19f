"""The charts beside the picture, as Plotly figures.

Along the step axis each phase is equally wide, and linear within: the short ordering phase gets
room, and a decay keeps its true shape.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats, Ints
from somviz.figures.colors import BLUE, DISTINCT, GRAY, LETTERS, ORANGE
from somviz.figures.layout import Figure, chart_layout
from somviz.models.kinds import Model
from somviz.paths import field_at
from somviz.run import Run

Values = Sequence[float | None] | Floats


class Curve(NamedTuple):
    name: str
    steps: Sequence[int]
    values: Values


_SAMPLES = 161  # of a schedule, in each phase
_DASHES = ("solid", "dot", "dash", "solid", "dot", "dash")


def along_phases(run: Run, steps: ArrayLike) -> Floats:
    """Where steps lie on the step axis, which runs from 0 to the number of phases."""
    edges = _phase_edges(run)
    return np.interp(np.asarray(steps, dtype=float), edges, np.arange(len(edges)))


def cursors(run: Run) -> Floats:
    """How far across a chart each frame lies, from 0 to 1."""
    return along_phases(run, run.frames) / (len(_phase_edges(run)) - 1)


def legend(model: Model, name: str) -> tuple[str, str]:
    """The title of the rate or the radius, and what it is."""
    field = field_at(f"model.phases.0.{name}.start", model.kind)
    return str(field.title), str(field.description)


def schedules_figure(run: Run) -> Figure:
    """Of those that the model has. A growing gas shows its units in place of a radius."""
    model = run.experiment.model
    rate, radius = (_schedule(run, name) for name in ("rate", "radius"))
    if model.grows:
        counts = [run.state_at(step).weights.shape[1] for step in run.frames]
        radius = Curve("units", run.frames, counts)
    return _two_curves(run, rate, radius)


def errors_figure(
    run: Run,
    steps: Sequence[int],
    quantization: Sequence[float],
    topographic: Sequence[float | None],
) -> Figure:
    right = Curve("topographic", steps if topographic[-1] is not None else [], topographic)
    figure = _two_curves(run, Curve("quantization", steps, quantization), right)
    figure["layout"]["yaxis2"] |= {"range": [-0.03, 1.03], "tickformat": ".0%", "dtick": 0.5}
    figure["layout"]["yaxis"]["range"] = [x * (max(quantization) or 1) for x in (-0.03, 1.03)]
    return figure


def shares_figure(final_wins: Ints, most_units: int) -> Figure:
    """The final shares of wins and the 1/m line. The player draws the moment's bars over them."""
    units, shares = len(final_wins), final_wins / final_wins.sum()
    final = {
        "type": "scatter",
        "mode": "lines",
        "x0": 1,
        "y": shares.round(6).tolist(),
        "line": {"shape": "hvh", "width": 0},
        "hovertemplate": "unit %{x} ends with %{y:.2%}<extra></extra>",
    }
    even = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": 1 / units, "y1": 1 / units}
    label = {"text": "1/m", "xref": "paper", "x": 1, "xanchor": "left", "y": 1 / units}
    top = min(1.0, max(2.5 / units, 1.15 * shares.max()))
    layout = chart_layout()
    layout["xaxis"] |= {"range": [0.5, most_units + 0.5], "tickvals": [1, (units + 1) // 2, units]}
    layout["yaxis"] |= {"range": [0, top], "tickformat": ".2~p"}
    layout["shapes"] = [even | {"line": {"color": ORANGE, "width": 2, "dash": "dash"}}]
    layout["annotations"] = [label | {"showarrow": False, "font": {"color": ORANGE}}]
    return {"data": [final], "layout": layout}


def overlaid_figure(runs: Sequence[Run], lead: Run | None, curves: Sequence[Curve]) -> Figure:
    """A curve for each run, on the step axis of the lead or, with none, by share of the run."""
    traces, name = [], curves[0].name
    for run, curve, *style, letter in zip(runs, curves, DISTINCT, _DASHES, LETTERS, strict=False):
        x = along_phases(lead, curve.steps) if lead else np.divide(curve.steps, max(1, run.steps))
        traces.append(_trace(run, x, curve._replace(name=f"{letter}: {name}"), *style))
    layout = _step_layout(lead, halves=False) if lead else chart_layout()
    layout["xaxis"] |= {} if lead else {"range": [0, 1], "tickformat": ".0%", "dtick": 0.5}
    layout["margin"] |= {"r": 22}
    layout["yaxis"] |= {"tickformat": ".0%"} if name == "topographic" else {}
    if name == "quantization":  # the runs differ by little at the end, and by much at the start
        layout["yaxis"] |= {
            "type": "log",
            "dtick": "D2",
            "tickformat": "~g",
            "minorloglabels": "complete",
        }
    return {"data": traces, "layout": layout}


def overlaid_schedules(runs: Sequence[Run], lead: Run | None, name: str) -> Figure:
    return overlaid_figure(runs, lead, [_schedule(run, name) for run in runs])


def _schedule(run: Run, name: str) -> Curve:
    """Empty where the model does not go by it."""
    model, edges = run.experiment.model, _phase_edges(run)
    if name not in model.schedules or (name == "radius" and not model.has_neighborhood):
        return Curve(name, [], [])
    upsets = [step + near for step in run.training.upsets for near in (-1, 0)]
    taken = np.append(np.linspace(edges[:-1], edges[1:] - 1, _SAMPLES).round(), upsets)
    taken = np.unique(taken.clip(0, edges[-1] - 1))
    values = run.training.schedules(taken)[int(name == "radius")]
    return Curve(name, (taken + 1).astype(int).tolist(), values)


def _two_curves(run: Run, left: Curve, right: Curve) -> Figure:
    """A solid curve on the left axis, and a dotted one on the right. Either may be empty."""
    traces = [
        _trace(run, along_phases(run, curve.steps), curve, color, dash) | {"yaxis": axis}
        for curve, color, dash, axis in ((left, BLUE, "solid", "y"), (right, ORANGE, "dot", "y2"))
        if curve.steps
    ]
    layout = _step_layout(run, halves=True)
    layout["yaxis2"] = layout["yaxis"] | {"overlaying": "y", "side": "right", "showgrid": False}
    layout["yaxis"]["tickfont"], layout["yaxis2"]["tickfont"] = {"color": BLUE}, {"color": ORANGE}
    layout["yaxis2"]["tickmode"] = "auto"
    if not left.steps:
        layout["yaxis"]["visible"], layout["yaxis2"]["showgrid"] = False, True
    return {"data": traces, "layout": layout}


def _trace(run: Run, x: Floats, curve: Curve, color: str, dash: str) -> dict[str, Any]:
    when = f"{run.experiment.model.step_name} %{{customdata:,}}"
    return {
        "mode": "lines",
        "x": x.round(5).tolist(),
        "y": np.asarray(curve.values).tolist(),
        "line": {"color": color, "width": 2, "dash": dash},
        "customdata": curve.steps,
        "hovertemplate": f"{curve.name} %{{y:.3~g}} at {when}<extra></extra>",
    }


def _step_layout(run: Run, halves: bool) -> dict[str, Any]:
    """Ticks where the phases meet and, if there is room, halfway through them."""
    edges = _phase_edges(run)
    ticks = np.unique(
        [*edges, *((edges[:-1] + edges[1:]) // 2 if len(edges) <= 2 + halves else [])]
    )
    layout = chart_layout()
    layout["xaxis"] |= {
        "range": [0, len(edges) - 1],
        "tickvals": along_phases(run, ticks).tolist(),
        "ticktext": [f"{step:,.0f}" for step in ticks],
    }
    divider = {"type": "line", "yref": "paper", "y0": 0, "y1": 1}
    layout["shapes"] = [
        divider | {"x0": x, "x1": x, "line": {"color": GRAY, "width": 1}}
        for x in range(1, len(edges) - 1)
    ] + [
        divider | {"x0": x, "x1": x, "line": {"color": GRAY, "width": 1, "dash": "dot"}}
        for x in along_phases(run, run.training.upsets).tolist()
    ]
    return layout


def _phase_edges(run: Run) -> Ints:
    """A tolerance may have cut the phases short, and an event drawn the last one out."""
    ends = np.cumsum([phase.steps for phase in run.training.phases[:-1]]).clip(max=run.steps)
    return np.unique([0, *ends, max(1, run.steps)])
