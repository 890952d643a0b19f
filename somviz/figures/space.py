"""Units moving among inputs in three dimensions, as a Plotly figure to turn with the mouse."""

from typing import Any

from somviz.arrays import Floats
from somviz.figures.colors import DISTINCT, GRAY
from somviz.figures.layout import Figure, blank_layout


def space_figure(
    inputs: Floats, path: Floats, shown: int | None, bounds: Floats, is_chain: bool
) -> Figure:
    """The first three dimensions. `path` is (steps, units, dimensions); `bounds` stay in view."""
    units, colors = path[-1], DISTINCT[: path.shape[1]]
    dots = {"size": 3, "color": GRAY}
    current = inputs[:0] if shown is None else inputs[[shown]]
    traces = [
        _trace(
            inputs, "markers+text", marker=dots, text=_numbers(inputs), textfont={"color": GRAY}
        ),
        _trace(current, "markers", marker={"size": 6, "color": "#f0b800", "symbol": "diamond"}),
        _trace(units if is_chain else units[:0], "lines", line={"color": GRAY, "width": 3}),
        *(_trace(path[:, j], "lines", line={"color": c, "width": 4}) for j, c in enumerate(colors)),
        _trace(
            units,
            "markers+text",
            marker={"size": 7, "color": colors},
            text=[f"unit {number}" for number in _numbers(units)],
            textfont={"size": 14},
        ),
    ]
    low, high = bounds[:, :3].min(axis=0), bounds[:, :3].max(axis=0)
    reach = 0.58 * ((high - low).max() or 1)
    look = {"showbackground": False, "gridcolor": "#9aa0ab", "zeroline": False}
    axes = {
        f"{name}axis": look
        | {"title": {"text": title}, "range": [c - reach, c + reach], "nticks": 4}
        for name, title, c in zip("xyz", ("x₁", "x₂", "x₃"), (low + high) / 2, strict=True)
    }
    camera = {"eye": {"x": 1.0, "y": -1.6, "z": 0.45}, "center": {"z": -0.22}}
    scene = axes | {"aspectmode": "cube", "camera": camera}
    layout = blank_layout(l=0, r=0, t=0, b=0) | {"scene": scene, "uirevision": "kept"}
    return {"data": traces, "layout": layout}


def _trace(points: Floats, mode: str, **style: Any) -> dict[str, Any]:
    x, y, z = points[:, :3].T.tolist()
    hover = "(%{x:.4~f}, %{y:.4~f}, %{z:.4~f})<extra></extra>"
    return {
        "type": "scatter3d",
        "mode": mode,
        "x": x,
        "y": y,
        "z": z,
        "hovertemplate": hover,
    } | style


def _numbers(rows: Floats) -> list[str]:
    return [str(index + 1) for index in range(len(rows))]
