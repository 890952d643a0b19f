"""The density of units against the density of inputs. On log axes, an exponent is a slope."""

import numpy as np

from somviz.figures.colors import BLUE, GRAY, ORANGE
from somviz.figures.layout import Figure, chart_layout
from somviz.studies.magnification import Case


def magnification_figure(case: Case) -> Figure:
    """Every seed's units, and two lines through their middle: as fitted, and as predicted."""
    x, y, used = (np.concatenate(part) for part in list(zip(*case.fits, strict=True))[:3])
    middle_x, middle_y = np.exp(np.log([x[used], y[used]]).mean(axis=1))
    ends = np.array([0.3, 2.1])
    hover = "inputs %{x:.2f}, units %{y:.2f}<extra></extra>"
    dots = [
        {"x": x[part].round(4).tolist(), "y": y[part].round(4).tolist(), "mode": "markers"}
        | {"marker": {"size": 5, "opacity": 0.6} | look, "hovertemplate": hover}
        for part, look in (
            (used, {"color": BLUE}),
            (~used, {"color": GRAY, "symbol": "circle-open"}),
        )
    ]
    slopes = [
        {"x": ends.tolist(), "y": (middle_y * (ends / middle_x) ** exponent).tolist()}
        | {"mode": "lines", "line": look, "hoverinfo": "skip"}
        for exponent, look in (
            (case.exponent, {"color": BLUE}),
            (case.predicted, {"color": ORANGE, "dash": "dash"}),
        )
    ]
    layout = chart_layout("density of inputs", "density of units")
    layout["font"]["size"] = 12
    for name, high in (("xaxis", 2.2), ("yaxis", 3.2)):
        layout[name] |= {"type": "log", "range": np.log10([0.28, high]).tolist()}
        layout[name] |= {"tickvals": [0.3, 0.5, 1, 2, 3]}
    return {"data": dots + slopes, "layout": layout}
