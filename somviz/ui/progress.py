"""A progress bar that appears only if the work is slow, and lets a newer change cancel it."""

from time import monotonic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.run import Progress

_PATIENCE, _REFRESH, _GLANCE = 0.25, 0.1, 0.005  # seconds


class ProgressBar:
    def __init__(self, slot: DeltaGenerator) -> None:
        self._slot, self._due, self._glanced = slot, monotonic() + _PATIENCE, 0.0

    def part(self, text: str, start: float, stop: float) -> Progress:
        """Report one part of the work as the stretch of the bar from `start` to `stop`."""

        def report(done: float) -> None:
            if (now := monotonic()) < self._glanced + _GLANCE:
                return
            self._glanced = now
            # Streamlit ends an outdated script at its next call, even one that only reads.
            st.session_state.get("experiment")
            if now >= self._due:
                self._due = now + _REFRESH
                self._slot.progress(start + done * (stop - start), text)

        return report
