"""Visitors take turns at the interpreter. Thirty at once would spend their time handing it over."""

from threading import Condition, Lock, get_ident
from time import monotonic

_LONGEST = 0.3  # seconds, after which a turn no longer keeps the next visitor waiting
_PATIENCE = 2.0  # seconds for which work that can wait does


class Turns:
    def __init__(self) -> None:
        lock = Lock()
        self._free, self._quiet = Condition(lock), Condition(lock)
        self._holder, self._ends, self._waiting = 0, 0.0, 0

    def take(self) -> None:
        with self._free:
            self._waiting += 1
            while (left := self._ends - monotonic()) > 0:
                self._free.wait(left)
            self._waiting -= 1
            self._holder, self._ends = get_ident(), monotonic() + _LONGEST
            if not self._waiting:
                self._quiet.notify_all()

    def give_way(self) -> None:
        """End this thread's turn, if it still has it."""
        with self._free:
            if self._holder == get_ident():
                self._holder, self._ends = 0, 0.0
                self._free.notify()

    def go_last(self) -> None:
        """Give way, and let all who are waiting go first."""
        self.give_way()
        with self._quiet:
            self._quiet.wait_for(lambda: not self._waiting, _PATIENCE)
        self.take()


TURNS = Turns()
