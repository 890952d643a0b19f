"""A Hamming net on patterns that are typed or clicked."""

from contextlib import suppress

import numpy as np
import streamlit as st

from somviz import examples
from somviz.arrays import Floats
from somviz.boards.hamming import hamming_board
from somviz.data.typed import write_rows
from somviz.links import View
from somviz.networks import require_bits
from somviz.ui import frame
from somviz.ui.screens import show_board
from somviz.ui.worksheet import Worksheet

_FIRST = examples.HAMMING["The notes' example"]


class Hamming(View):
    patterns: str = str(_FIRST["patterns"])
    probe: str = str(_FIRST["probe"])


_SHEET = Worksheet(Hamming, examples.HAMMING)
_MOST_PATTERNS, _MOST_BITS = 8, 64


def show() -> None:
    _SHEET.open()
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "Hamming net",
            "Each unit stores a pattern of ±1 and counts the bits in which a probe differs from "
            "it. A Maxnet then names the closest.",
        )
        _SHEET.show_examples()
        _SHEET.show_rows("patterns", "Stored patterns, one a line")
        st.text_input("Probe", **_SHEET.tied("probe"))
        st.button("Flip a random bit of the probe", on_click=_flip_at_random, width="stretch")
        st.button("Probe with a noisy pattern", on_click=_probe_noisily, width="stretch")
    with results, frame.explaining(results):
        patterns, (probe,) = _read()
        show_board(hamming_board(patterns, probe), pick=lambda bit: _flip(*bit))


def _read() -> tuple[Floats, Floats]:
    patterns = _SHEET.rows("patterns", "Stored patterns", _MOST_PATTERNS, _MOST_BITS)
    probe = _SHEET.rows("probe", "Probe", 1, _MOST_BITS)
    require_bits(patterns, "Stored patterns")
    require_bits(probe, "Probe")
    if probe.size != patterns.shape[1]:
        raise ValueError(f"Probe has {probe.size} bits, but each pattern has {patterns.shape[1]}")
    return patterns, probe


def _flip(pattern: int | None, bit: int) -> None:
    with suppress(ValueError, IndexError):  # the text has changed since; the page says how
        patterns, probe = _read()
        field, rows = ("probe", probe) if pattern is None else ("patterns", patterns)
        rows[pattern or 0, bit] *= -1
        _SHEET.update({field: write_rows(rows)})


def _flip_at_random() -> None:
    with suppress(ValueError):
        _flip(None, int(np.random.default_rng().integers(_read()[1].size)))


def _probe_noisily() -> None:
    """Any pattern, with a fifth of its bits flipped."""
    with suppress(ValueError):
        random = np.random.default_rng()
        probe = random.choice(_read()[0])
        probe[random.permutation(len(probe))[: max(1, len(probe) // 5)]] *= -1
        _SHEET.update({"probe": write_rows(probe[None])})
