"""Visitors take turns at the interpreter. Thirty at once would spend their time handing it over."""

from threading import Condition, get_ident
from time import monotonic

_LONGEST = 0.3  # seconds, after which a turn no longer keeps the next visitor waiting


class Turns:
    def __init__(self) -> None:
        self._changed = Condition()
        self._holder, self._ends = 0, 0.0

    def take(self) -> None:
        with self._changed:
            while (left := self._ends - monotonic()) > 0:
                self._changed.wait(left)
            self._holder, self._ends = get_ident(), monotonic() + _LONGEST

    def give_way(self) -> None:
        """End this thread's turn, if it still has it."""
        with self._changed:
            if self._holder == get_ident():
                self._holder, self._ends = 0, 0.0
                self._changed.notify()


TURNS = Turns()
