"""A measure over one setting as a curve, or over two as a heat map.

Each point's `customdata` is the index of a run.
"""

import numpy as np

from somviz.arrays import Floats
from somviz.figures.colors import BLUE
from somviz.figures.layout import Figure, chart_layout
from somviz.studies.parameter_map import MEASURES, Axis, Results

_SHARES = ("twisted", "topographic_error")
_PALE_TO_BLUE = [[0, "#fff4c2"], [0.5, "#9ed3cf"], [1, "#4a8fdc"]]  # dark numbers read on all of it
_ABOVE = {"orientation": "h", "len": 0.8, "y": 1, "yanchor": "bottom"}


def parameter_figure(results: Results, measure: str) -> Figure:
    grid = results.grid(measure)
    # Of twisted or not, the mean says how often. Either way, some run stands for the cell.
    middle = grid.mean(axis=-1) if measure == "twisted" else np.median(grid, axis=-1)
    form = ".0%" if measure == "twisted" else ".1%" if measure in _SHARES else ".3~r"
    if len(results.axes) == 1:
        figure = _curve(results.axes[0], grid, middle, MEASURES[measure], form)
    else:
        figure = _heat_map(results.axes, grid, middle, measure, form)
    del figure["layout"]["xaxis"]["tickangle"]  # many values must slant
    figure["layout"]["xaxis"]["title"]["standoff"] = 32  # or a short title slips between them
    figure["layout"]["font"]["size"] = 14
    figure["layout"]["margin"] |= {"l": 76, "b": 52}
    return figure


def _curve(axis: Axis, grid: Floats, middle: Floats, title: str, form: str) -> Figure:
    x, seeds = axis.values, grid.shape[1]
    edge = {"x": x, "mode": "lines", "line": {"width": 0}, "hoverinfo": "skip"}
    traces = [
        edge | {"y": _plain(grid.min(axis=1))},
        edge
        | {"y": _plain(grid.max(axis=1)), "fill": "tonexty", "fillcolor": "rgba(47,134,214,.18)"},
        edge | {"y": _plain(middle), "line": {"color": BLUE, "width": 3}},
        {
            "x": np.repeat(x, seeds).tolist(),
            "y": _plain(grid.ravel()),
            "customdata": list(range(grid.size)),
            "mode": "markers",
            "marker": {"color": BLUE, "size": 9, "opacity": 0.55},
            "hovertemplate": f"%{{y:{form}}} at %{{x}}: click to open<extra></extra>",
        },
    ]
    layout = chart_layout(axis.knob.title, title)
    layout["xaxis"] |= {
        "type": "log" if axis.is_geometric else "linear",
        "tickvals": x,
    }
    layout["xaxis"]["ticktext"] = _labels(axis)
    layout["yaxis"] |= {"tickformat": form, "nticks": 7, "rangemode": "nonnegative"}
    return {"data": traces, "layout": layout}


def _heat_map(axes: list[Axis], grid: Floats, middle: Floats, measure: str, form: str) -> Figure:
    first_runs = np.arange(middle.size).reshape(middle.shape) * grid.shape[-1]
    typical = first_runs + abs(grid - middle[..., None]).argmin(axis=-1)
    trace = {
        "type": "heatmap",
        "x": _labels(axes[0]),
        "y": _labels(axes[1]),
        "z": _plain(middle.T),
        "customdata": typical.T.tolist(),
        "colorscale": _PALE_TO_BLUE,
        "textfont": {"color": "#11151c"},
        "colorbar": _ABOVE | {"thickness": 10, "tickformat": form, "outlinewidth": 0},
        "texttemplate": f"%{{z:{form}}}",
        "hovertemplate": f"%{{z:{form}}} at %{{x}} and %{{y}}: click to open<extra></extra>",
        "xgap": 2,
        "ygap": 2,
    } | ({"zmin": 0, "zmax": 1} if measure == "twisted" else {})
    layout = chart_layout(axes[0].knob.title, axes[1].knob.title)
    for name in ("xaxis", "yaxis"):
        layout[name] |= {"type": "category", "nticks": 0, "showgrid": False, "showline": False}
    layout["margin"]["r"] = 4
    return {"data": [trace], "layout": layout}


def _labels(axis: Axis) -> list[str]:
    return [f"{value:,.12g}" for value in axis.values]


def _plain(values: Floats) -> list[object]:
    """JSON has no NaN."""
    return np.where(np.isnan(values), np.array(None), values).tolist()
