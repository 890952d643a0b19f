"""The charts beside the picture, as Plotly figures.

Along the step axis each phase is equally wide, and linear within: the short ordering phase gets
room, and a decay keeps its true shape.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats, Ints
from somviz.figures.colors import BLUE, DISTINCT, GRAY, LETTERS, ORANGE
from somviz.figures.layout import Figure, chart_layout
from somviz.run import Run

Values = Sequence[float | None] | Floats
Curve = tuple[str, Values]

_SAMPLES = 161  # of a schedule, in each phase
_DASHES = ("solid", "dot", "dash", "solid", "dot", "dash")


def along_phases(run: Run, steps: ArrayLike) -> Floats:
    """Where steps lie on the step axis, which runs from 0 to the number of phases."""
    edges = _phase_edges(run)
    return np.interp(np.asarray(steps, dtype=float), edges, np.arange(len(edges)))


def cursors(run: Run) -> Floats:
    """How far across a chart each frame lies, from 0 to 1."""
    return along_phases(run, run.frames) / (len(_phase_edges(run)) - 1)


def schedules_figure(run: Run) -> Figure:
    taken = _sampled_steps(run)
    rates, radii = run.training.schedules(taken)
    has_radius = run.experiment.model.neighborhood != "none"
    radius = ("radius", radii) if has_radius else None
    return _two_curves(run, taken + 1, ("rate", rates), radius)


def errors_figure(
    run: Run,
    steps: Sequence[int],
    quantization: Sequence[float],
    topographic: Sequence[float | None],
) -> Figure:
    right = None if topographic[0] is None else ("topographic", topographic)
    figure = _two_curves(run, np.array(steps), ("quantization", quantization), right)
    figure["layout"]["yaxis2"] |= {"range": [-0.03, 1.03], "tickformat": ".0%", "dtick": 0.5}
    figure["layout"]["yaxis"]["range"] = [x * (max(quantization) or 1) for x in (-0.03, 1.03)]
    return figure


def shares_figure(final_wins: Ints) -> Figure:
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
    layout["xaxis"] |= {"range": [0.5, units + 0.5], "tickvals": [1, (units + 1) // 2, units]}
    layout["yaxis"] |= {"range": [0, top], "tickformat": ".2~p"}
    layout["shapes"] = [even | {"line": {"color": ORANGE, "width": 2, "dash": "dash"}}]
    layout["annotations"] = [label | {"showarrow": False, "font": {"color": ORANGE}}]
    return {"data": [final], "layout": layout}


def overlaid_figure(lead: Run, curves: Sequence[tuple[ArrayLike, Values]], name: str) -> Figure:
    """For each run, its steps and values, on the step axis of the longest."""
    styles = zip(LETTERS, DISTINCT, _DASHES, strict=False)
    traces = [
        _trace(lead, np.asarray(steps), (f"{letter}: {name}", values), color, dash)
        for (steps, values), (letter, color, dash) in zip(curves, styles, strict=False)
    ]
    layout = _step_layout(lead, halves=False)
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


def overlaid_schedules(lead: Run, runs: Sequence[Run], name: str) -> Figure:
    curves = []
    for run in runs:
        unused = name == "radius" and run.experiment.model.neighborhood == "none"
        taken = _sampled_steps(run)[: 0 if unused else None]
        curves.append((taken + 1, run.training.schedules(taken)[int(name == "radius")]))
    return overlaid_figure(lead, curves, name)


def _two_curves(run: Run, steps: np.ndarray, left: Curve, right: Curve | None) -> Figure:
    """A solid curve on the left axis, and a dotted one on the right."""
    traces = [_trace(run, steps, left, BLUE, "solid")]
    if right:
        traces.append(_trace(run, steps, right, ORANGE, "dot") | {"yaxis": "y2"})
    layout = _step_layout(run, halves=True)
    layout["yaxis2"] = layout["yaxis"] | {"overlaying": "y", "side": "right", "showgrid": False}
    layout["yaxis"]["tickfont"], layout["yaxis2"]["tickfont"] = {"color": BLUE}, {"color": ORANGE}
    layout["yaxis2"]["tickmode"] = "auto"
    return {"data": traces, "layout": layout}


def _trace(run: Run, steps: np.ndarray, curve: Curve, color: str, dash: str) -> dict[str, Any]:
    return {
        "mode": "lines",
        "x": along_phases(run, steps).round(5).tolist(),
        "y": np.asarray(curve[1]).tolist(),
        "line": {"color": color, "width": 2, "dash": dash},
        "customdata": steps.astype(int).tolist(),
        "hovertemplate": f"{curve[0]} %{{y:.3~g}} at step %{{customdata:,}}<extra></extra>",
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
    ]
    return layout


def _sampled_steps(run: Run) -> Floats:
    edges = _phase_edges(run)
    return np.unique(np.linspace(edges[:-1], edges[1:] - 1, _SAMPLES).round())


def _phase_edges(run: Run) -> Ints:
    """A tolerance may have cut the phases short."""
    ends = np.cumsum([phase.steps for phase in run.training.phases]).clip(max=run.steps)
    return np.unique([0, *ends, max(1, run.steps)])
