"""Turn a trace of competitive learning into questions, and mark the answers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from somviz.arrays import Floats
from somviz.competitive import Trace
from somviz.data.typed import read_rows

# Two decimals will do, rounded or cut off, as the notes print them.
_TOLERANCE = 0.0101


class Question(NamedTuple):
    step: int
    about: Literal["distances", "winner", "weights", "clusters"]
    unit: int | None
    text: str
    answer: Floats  # units count from 1, as on screen

    def mark(self, typed: str) -> Literal["right", "squared", "wrong"]:
        """Raises ValueError if what was typed is no answer to this question."""
        given = read_rows(typed, "Your answer").ravel()
        if len(given) != len(self.answer):
            raise ValueError(f"Your answer has a length of {len(given)}, not {len(self.answer)}")
        if abs(given - self.answer).max() <= _TOLERANCE:
            return "right"
        is_squared = self.about == "distances" and abs(given - self.answer**2).max() <= _TOLERANCE
        return "squared" if is_squared else "wrong"


def questions(trace: Trace) -> Iterator[Question]:
    for n, step in enumerate(trace.steps):
        yield Question(n, "distances", None, "How far is x from each unit?", step.distances)
        yield Question(n, "winner", None, "Which unit wins?", np.array([step.winner + 1.0]))
        for unit in np.flatnonzero(step.h).tolist():
            text = f"What are unit {unit + 1}'s new weights?"
            yield Question(n, "weights", unit, text, step.after[unit])
        passes, into_next = divmod(n + 1, len(trace.inputs))
        if into_next == 0:
            text = "The pass is over. Which unit is now nearest to each input?"
            yield Question(n, "clusters", None, text, trace.clusters[passes - 1] + 1.0)
