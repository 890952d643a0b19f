"""The look that all figures share.

Figures are plain dicts, since building `plotly.graph_objects` would take longer than the training.
"""

from typing import Any

from somviz.figures.colors import GRAY

Figure = dict[str, Any]


def blank_layout(**margin: int) -> dict[str, Any]:
    return {
        "margin": margin | {"pad": 3},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"size": 11, "color": GRAY},
        "showlegend": False,
        "hovermode": "closest",
        "hoverdistance": 60,
    }


def chart_layout(x_title: str = "", y_title: str = "") -> dict[str, Any]:
    """Two fixed axes, with room for their titles if they have any."""
    axis = {"fixedrange": True, "zeroline": False, "automargin": False}
    x, y = ({"title": {"text": title, "standoff": 6}} for title in (x_title, y_title))
    margin = {"l": 62 if y_title else 44, "r": 38, "t": 6, "b": 42 if x_title else 22}
    return blank_layout(**margin) | {
        "xaxis": axis
        | x
        | {"showgrid": False, "showline": True, "linecolor": GRAY, "tickangle": 0},
        "yaxis": axis
        | y
        | {"rangemode": "tozero", "nticks": 4, "gridcolor": "rgba(134,141,153,.2)"},
    }
