"""Diagrams of networks: which node is wired to which, and what each puts out."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats
from somviz.boards.markup import Content, join, tag
from somviz.boards.notation import number
from somviz.boards.plane import circle, drawing, lines, text
from somviz.data.table import subscripted

_WIDTH = 540
_ABOVE = np.array([0, 10])  # on a wire, a minus sign would be lost


def column(x: float, nodes: int, height: float) -> Floats:
    """(nodes, 2): evenly spaced places, below a heading."""
    return np.column_stack(
        [np.full(nodes, x), 40 + (np.arange(nodes) + 0.5) * (height - 44) / nodes]
    )


def node(place: Floats, radius: float, label: Content = None, share: float = 0) -> Markup:
    """A node, filled by the share of its largest activation that it has."""
    name = text(label, place, "inside") if radius >= 8 else None
    return tag("g", circle(place, radius, "node", style=f"--share: {55 * share:.0f}%"), name)


def input_nodes(places: Floats, x: Floats, height: float) -> Markup:
    """A column of inputs, with their values to the left where there is room."""
    radius = min(13, 0.42 * (height - 44) / len(x))
    return tag(
        "g",
        (
            [
                node(place, radius, subscripted("x", k + 1)),
                text(
                    number(x[k]), place - [radius + 4, 0], "right" if radius > 6 else "small.right"
                )
                if radius > 3.5
                else None,
            ]
            for k, place in enumerate(places)
        ),
    )


def fan(sources: Floats, target: Floats, kind: str) -> Markup:
    """Wires from each source to a target."""
    return lines(np.stack([sources, np.broadcast_to(target, sources.shape)], axis=1), kind)


def written_weights(sources: Floats, target: Floats, weights: Floats) -> Markup:
    """The weights of a fan, if there is room for them."""
    spots = sources + 0.36 * (target - sources) - _ABOVE
    return tag("g", map(text, map(number, weights), spots) if len(spots) <= 6 else None)


def layer_into_maxnet(
    x: Floats,
    wires: Floats,
    heading: Sequence[str],
    outputs: Sequence[str],
    activations: Floats,
    shown: int,
    height: int,
) -> Markup:
    """Inputs, a layer of units with `wires` as their weights, and a Maxnet on their outputs.

    The weights of the `shown` unit are written out. Negative ones are dashed.
    """
    inputs = column(72, len(x), height)
    layer, rivals = column(250, len(wires), height), column(400, len(wires), height)
    radius = min(15, 0.42 * (height - 44) / len(wires))
    fans = [
        [fan(inputs[w >= 0], place, kind), fan(inputs[w < 0], place, f"{kind}.negative")]
        for unit, (place, w) in enumerate(zip(layer, wires, strict=True))
        for kind in ["live" if unit == shown else "wire"]
    ]
    arcs = "".join(
        f"M{a[0]:.0f} {a[1]:.0f}Q{a[0] + 26 + 0.3 * (b[1] - a[1]):.0f} {(a[1] + b[1]) / 2:.0f} "
        f"{b[0]:.0f} {b[1]:.0f}"
        for a, b in combinations(rivals, 2)
    )
    units = [
        [
            node(layer[unit], radius, unit + 1),
            text(outputs[unit], (layer[unit] + rivals[unit]) / 2 - _ABOVE),
            node(rivals[unit], radius, unit + 1, activation / (activations.max() or 1)),
            text(number(activation, noise=0), rivals[unit] + [76, 0], "left"),
        ]
        for unit, activation in enumerate(activations)
    ]
    return drawing(
        _WIDTH,
        height,
        f"Inputs wired to a {heading[0]}, which feeds a Maxnet",
        text("input", (62, 10), "strong"),
        text(heading[0], (250, 10), "strong"),
        text(heading[1], (250, 27), "small"),
        text("Maxnet", (430, 10), "strong"),
        text(heading[2], (430, 27), "small"),
        tag("g", fans),
        written_weights(inputs, layer[shown], wires[shown]),
        lines(np.stack([layer, rivals], axis=1), "wire"),
        tag("path.inhibiting", d=arcs),
        input_nodes(inputs, x, height),
        tag("g", units),
    )


def on_circle(nodes: int, center: tuple[float, float], radius: float) -> Floats:
    turns = 2 * np.pi * np.arange(nodes) / nodes
    return center + radius * np.column_stack([np.sin(turns), -np.cos(turns)])


def all_to_all(places: Floats, kind: str) -> Markup:
    return lines(np.array(list(combinations(places, 2))).reshape(-1, 2, 2), kind)


def maxnet_ring(activations: Floats, largest: float, epsilon: float, theta: float) -> Markup:
    """Every unit inhibits every other, and excites itself through a loop."""
    center, units = (200, 140), len(activations)
    places, loops = on_circle(units, center, 92), on_circle(units, center, 115)
    alive = places[activations > 0]
    return drawing(
        400,
        290,
        "Maxnet: each unit inhibits all the others and excites itself",
        all_to_all(places, "wire.negative"),
        all_to_all(alive, "inhibiting"),
        (circle(loop, 12, "live") for loop in loops),
        (node(places[j], 17, j + 1, activations[j] / (largest or 1)) for j in range(units)),
        text(join("loops: θ = ", number(theta)), (4, 280), "left"),
        text(join("dashed: −ε = −", number(epsilon)), (396, 280), "right"),
    )
