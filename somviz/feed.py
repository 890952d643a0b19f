"""What a model is fed: the data as it stands at each moment, and the input of each step.

A moment is the number of steps taken. All arrays are in scaled units.
"""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from math import ceil

import numpy as np

from somviz.arrays import Bools, Floats, Ints
from somviz.engine.motions import JUMP_AT, Box, Motion, steadily, suddenly
from somviz.engine.orders import ORDERS
from somviz.engine.remedies import Noise, Sprouting
from somviz.engine.search import Search
from somviz.engine.vectors import bounding_box, to_unit_length
from somviz.lazy import lazy
from somviz.streams import Purpose, Stream


@dataclass
class Feed:
    data: Floats  # before it moves
    distance: str
    seed: int
    order: str
    planned: int  # the steps over which the data moves
    motion: Motion | None = None
    normalize: bool = False
    sprouting: Sprouting | None = None
    noise: Noise | None = None
    # From each of these moments on, only these rows are left.
    _removals: list[int] = field(default_factory=list)
    _rows: list[Ints] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._rows = self._rows or [np.arange(len(self.data))]
        self._searches: dict[int, Search] = {}  # for each set of rows, before it moves

    @lazy
    def box(self) -> Box:
        return bounding_box(self.data)

    @property
    def longest_side(self) -> float:
        return float(self.box[1].max())

    @property
    def is_gliding(self) -> bool:
        return self.motion is not None and self.motion.timing is steadily

    @property
    def jump(self) -> int | None:
        """The moment at which the data jumps, if it does."""
        is_sudden = self.motion is not None and self.motion.timing is suddenly
        return ceil(JUMP_AT * self.planned) if is_sudden and self.planned else None

    def within(self, moment: int, place: Floats, reach: float) -> Bools:
        """Which of the rows that are left then lie within reach of a place."""
        return np.linalg.norm(self.data_at(moment) - place, axis=1) <= reach

    def remove(self, moment: int, place: Floats, reach: float, name: str) -> None:
        """Take away for good the rows that then lie within reach. Moments must come in order."""
        is_kept = ~self.within(moment, place, reach)
        if not is_kept.any():
            raise ValueError(f"{name}: would remove all of the data")
        self._rows.append(self.rows_at(moment)[is_kept])
        self._removals.append(moment)

    def rows_at(self, moment: int) -> Ints:
        """The rows that have not been removed."""
        return self._rows[bisect_right(self._removals, moment)]

    def data_at(self, moment: int) -> Floats:
        return self.move(self.data.take(self.rows_at(moment), axis=0), np.array([moment]))

    def search_at(self, moment: int) -> Search:
        era, rows = bisect_right(self._removals, moment), self.rows_at(moment)
        if era not in self._searches:
            is_whole = len(rows) == len(self.data)
            self._searches[era] = Search(self.data if is_whole else self.data[rows], self.distance)
        if self.motion is None:
            return self._searches[era]
        return Search(self.data_at(moment), self.distance, like=self._searches[era])

    def sample(self, most: int) -> "Feed":
        """The same feed with at most so many rows at any moment."""
        if len(self.data) <= most:
            return self
        draws = Stream(0, Purpose.DATA).uniform(len(self.data))
        return replace(self, _rows=[rows[draws[rows].argsort()[:most]] for rows in self._rows])

    def inputs(self, steps: range) -> Floats:
        """The input of each step. It depends on the seed and the step alone."""
        if cut := next((moment for moment in self._removals if moment in steps[1:]), None):
            parts = range(steps.start, cut), range(cut, steps.stop)
            return np.concatenate([self.inputs(part) for part in parts])
        rows = self.rows_at(steps.start)
        picked = ORDERS[self.order](self.seed, len(rows), steps)
        inputs = self.data.take(picked if len(rows) == len(self.data) else rows[picked], axis=0)
        if not (self.motion or self.sprouting or self.noise):
            return inputs
        moments = np.arange(steps.start, steps.stop, dtype=float)
        return self.disguise(self.move(inputs, moments), moments, steps.start * inputs.shape[1])

    def share_moved(self, moments: np.ndarray) -> Floats:
        progress = np.minimum(1, moments / max(1, self.planned)) * (self.planned > 0)
        return self.motion.timing(progress) if self.motion else 0 * progress

    def move(self, points: Floats, moments: np.ndarray) -> Floats:
        """Where points of the data are at a moment, or each at its own."""
        if self.motion is None:
            return points
        moved = self.motion.path(points, self.share_moved(moments), self.box)
        return to_unit_length(moved) if self.normalize else moved

    def disguise(self, inputs: Floats, moments: Floats, skip: int = 0) -> Floats:
        """Inputs as the map sees them, through sprouting and noise."""
        if self.sprouting:
            inputs = self.sprouting.apply(inputs, moments)
        if self.noise:
            draws = Stream(self.seed, Purpose.NOISE, skip).uniform(*inputs.shape)
            inputs = self.noise.apply(inputs, moments, draws)
        if self.normalize and (self.sprouting or self.noise):
            inputs = to_unit_length(inputs)
        return inputs

    def seen(self, rows: Ints, moment: int) -> Floats:
        """Some rows as they are drawn: where they are, in the disguise of the latest step."""
        points = self.move(self.data.take(rows, axis=0), np.array([moment]))
        return self.disguise(points, np.array([max(0.0, moment - 1)]))
