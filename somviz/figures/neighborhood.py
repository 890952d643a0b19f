"""The curve h(d) at one step."""

import numpy as np

from somviz.engine.anatomy import Step
from somviz.engine.neighborhoods import strengths
from somviz.figures.colors import BLUE
from somviz.figures.layout import Figure, chart_layout

_SAMPLES = 200


def neighborhood_figure(neighborhood: str, step: Step) -> Figure:
    """The curve, with a dot at each distance that some unit has from the winner."""
    reach = min(max(1.0, step.lattice_distances.max()), max(3.0, 3.5 * step.radius))
    # The engine takes whole distances, so the curve is that of a lattice this many times finer.
    finer = _SAMPLES / reach
    radius = (step.radius + 1) * finer - 1 if neighborhood == "triangle" else step.radius * finer
    samples = np.arange(_SAMPLES + 1)
    curve = strengths(neighborhood, samples**2, radius)
    distances, units = np.unique(step.lattice_distances, return_index=True)
    near = np.flatnonzero(distances <= reach)
    near = near[:: -(-len(near) // 40)]
    line = {"mode": "lines", "x": (samples / finer).round(4).tolist(), "y": curve.round(4).tolist()}
    dots = {"mode": "markers", "x": distances[near].tolist(), "y": step.h[units[near]].tolist()}
    hover = "h(%{x:.3~f}) = %{y:.4~g}<extra></extra>"
    layout = chart_layout("distance d on the lattice")
    layout["margin"] |= {"l": 30, "r": 8}
    layout["yaxis"] |= {"range": [-0.05, 1.05], "dtick": 0.5}
    traces = [
        line | {"line": {"color": BLUE}, "hoverinfo": "skip"},
        dots | {"marker": {"color": BLUE, "size": 7}, "hovertemplate": hover},
    ]
    return {"data": traces, "layout": layout}
