"""A Hamming net that feeds a Maxnet."""

import json
from math import isqrt

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats
from somviz.boards.board import Board
from somviz.boards.markup import beside, join, marked, row, slot, table, tag, titled, verdict
from somviz.boards.maxnet import Rounds
from somviz.boards.notation import listing, number
from somviz.boards.wiring import layer_into_maxnet
from somviz.engine.hamming import wire
from somviz.networks import hamming, maxnet
from somviz.words import count


def hamming_board(patterns: Floats, probe: Floats) -> Board:
    """A click on a bit reports its row and column; the probe's row is None."""
    outputs, (weights, bias), bits = hamming(patterns, probe), wire(patterns), len(probe)
    epsilon = 1 / len(patterns)
    contest = maxnet(outputs + bits, epsilon)
    rounds = Rounds(outputs + bits, contest, epsilon, theta=1)
    nearest = np.flatnonzero(outputs == outputs.max())

    grids = [titled("Probe x", _pixels(probe, probe, None))]
    grids += [titled(f"Pattern {j + 1}", _pixels(p, probe, j)) for j, p in enumerate(patterns)]
    hint = "Click a bit to flip it. An orange corner marks a bit that differs from the probe's."
    sums = [
        row(
            j + 1,
            f"{number(w @ probe)} − {number(-bias)}",
            marked(number(y), j in nearest),
            number(y + bits),
        )
        for j, (w, y) in enumerate(zip(weights, outputs, strict=True))
    ]
    heading = (
        "Hamming layer",
        f"weights ±0.5 (dashed −), bias {number(bias)}",
        f"adds {bits}; ε = {number(epsilon)}",
    )
    written = [number(y) for y in outputs]
    networks = [
        layer_into_maxnet(probe, weights, heading, written, a, int(nearest[0]), height=370)
        for _, a in rounds.shown
    ]
    head = ["Pattern", "Weights · x + bias", "Output", f"Plus {bits}"]
    tables = tag(
        "div.stack",
        titled("Hamming layer", table(head, sums, 160), note="output = −(bits that differ)"),
        titled("Maxnet", rounds.table(160, noun="Pattern")),
    )
    apart = f"{count(int(-outputs.max()), 'bit')} from the probe"
    if contest.winner is not None:
        sentence = f"Pattern {contest.winner + 1} wins: it lies {apart}."
    elif contest.tied:
        sentence = (
            f"A tie, which Maxnet cannot break: {listing(nearest, 'pattern')} each lie {apart}."
        )
    else:
        sentence = "No winner: the pattern matches the probe in no bit."
    body = join(
        tag("div.patterns", grids),
        tag("p.muted", hint),
        beside(slot("network"), tables, shares=(6, 5)),
        verdict(sentence, is_good=contest.winner is not None),
    )
    return Board(body, rounds.names, {"network": networks})


def _pixels(bits: Floats, probe: Floats, pattern: int | None) -> Markup:
    side = isqrt(len(bits))
    width = side if side**2 == len(bits) > 4 else 5 if len(bits) % 5 == 0 else min(8, len(bits))
    name = "Probe" if pattern is None else f"Pattern {pattern + 1}"
    buttons = (
        tag(
            "button.differs" if bit != probe[k] else "button",
            "+" if bit > 0 else "−",
            aria_label=f"{name}, bit {k + 1}",
            aria_pressed="true" if bit > 0 else "false",
            data_pick=json.dumps([pattern, k]),
        )
        for k, bit in enumerate(bits)
    )
    return tag("div.pixels", buttons, style=f"--width: {width}")
