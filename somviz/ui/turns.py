"""Visitors take turns at the interpreter. Thirty at once would spend their time handing it over."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition
from time import monotonic

_LONGEST = 0.3  # seconds, after which a turn no longer keeps the next visitor waiting


class Turns:
    def __init__(self) -> None:
        self._changed = Condition()
        self._ends = 0.0  # when the present turn does, at the latest

    @contextmanager
    def taking_one(self) -> Iterator[None]:
        with self._changed:
            while (left := self._ends - monotonic()) > 0:
                self._changed.wait(left)
            own = self._ends = monotonic() + _LONGEST
        try:
            yield
        finally:
            with self._changed:
                if self._ends == own:
                    self._ends = 0.0
                    self._changed.notify()


TURNS = Turns()
