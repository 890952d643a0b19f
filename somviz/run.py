"""Train a map, and keep enough of the run to return to any step of it."""

from collections.abc import Callable, Sequence
from heapq import merge

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows
from somviz.data.table import Data, Table
from somviz.engine.anatomy import Step, take_step
from somviz.engine.hebbian import Web
from somviz.engine.lattice import Lattice
from somviz.engine.search import Search
from somviz.engine.state import State
from somviz.experiment import Experiment
from somviz.feed import Feed
from somviz.frames import check_frames, plan_frames
from somviz.lazy import lazy
from somviz.measures.fit import Ties
from somviz.measures.folds import can_lie_flat
from somviz.measures.metrics import Metrics, u_matrix
from somviz.models.som import Som
from somviz.training import Training
from somviz.words import count

# Hears the share of the work that is done. It cancels the work by raising an exception.
Progress = Callable[[float], None]


class Run:
    """A finished run. Weights and inputs are in the data's own units, measures in scaled ones."""

    def __init__(
        self,
        training: Training,
        winners: Ints | None,
        checkpoints: dict[int, State],
        frames: list[int],
    ) -> None:
        self.training = training
        self.experiment = training.experiment
        self.winners = winners  # the unit that learned at each step, unless a step is a pass
        self.steps = max(checkpoints)
        self.frames = frames  # the steps that were recorded
        self.checkpoints = checkpoints

    @property
    def data(self) -> Floats:
        """(rows, dimensions): the inputs, before any of them move or are removed."""
        return self.training.table.values.copy()

    @property
    def weights(self) -> Floats:
        """(units, dimensions): the final weights."""
        return self.weights_at(self.steps)

    @property
    def links(self) -> Ints:
        """(links, 2): the pairs of linked units."""
        return self.links_at(self.steps)

    @lazy
    def metrics(self) -> Metrics:
        """The measures of the final map, on all the data."""
        return self.metrics_at(self.steps)

    @property
    def u_matrix(self) -> Floats | None:
        """(units,): each unit's mean distance to its linked units, if the model has links."""
        state, distance = self.state_at(self.steps), self.experiment.model.distance
        return u_matrix(state.weights.T, self.links, distance) if self._ties(state) else None

    @lazy
    def flat_lattice(self) -> Lattice | None:
        """The lattice, if it is meant to lie flat in the plane, so that a fold is a fault."""
        lattice, is_planar = self.training.lattice, self.training.data.shape[1] == 2
        is_ordered = self.experiment.model.has_neighborhood
        return lattice if lattice and is_ordered and is_planar and can_lie_flat(lattice) else None

    @property
    def som(self) -> Som:
        """The model, for what only the online SOM can do."""
        if not isinstance(model := self.experiment.model, Som):
            raise ValueError(f"only the online SOM's steps can be inspected, not {model.kind}'s")
        return model

    def weights_at(self, step: int) -> Floats:
        """The exact weights after that many steps."""
        return self.training.scaling.undo(self.state_at(step).weights.T.copy())

    def data_at(self, step: int) -> Floats:
        """The inputs that are left after that many steps, where they then are."""
        return self.training.table_at(self._checked(step)).values.copy()

    def links_at(self, step: int) -> Ints:
        ties = self.training.lattice or self._ties(self.state_at(step))
        return ties.links.copy() if ties else np.empty((0, 2), dtype=np.int64)

    def metrics_at(self, step: int, feed: Feed | None = None) -> Metrics:
        """The measures after that many steps, on the data as it then is, or on a sample of it."""
        state = self.state_at(step)
        search = (feed or self.training.feed).search_at(step)
        return Metrics(state.weights.T, search, self._ties(state), self.flat_lattice)

    def nearest(self, points: Data) -> Ints:
        """The final map's nearest unit to each row."""
        values = points.values if isinstance(points, Table) else points
        rows = as_rows(values, "points", columns=self.training.data.shape[1])
        search = Search(self.training.scale(rows, "points"), self.experiment.model.distance)
        return search.nearest(self.state_at(self.steps).weights.T).first

    def inspect(self, step: int) -> Step:
        """Every number in the step that follows that many steps, in scaled units."""
        training, model = self.training, self.som
        if self._checked(step) == self.steps:
            raise ValueError(f"step should be below {self.steps}, since the run ends there")
        (x,) = training.feed.inputs(range(step, step + 1))
        rate, radius = training.schedules(np.array([float(step)])).ravel().tolist()
        state, rule = self.state_at(step).copy(), model.rule(training.feed)
        return take_step(state, x, rate, radius, rule, model.build_lattice())

    def state_at(self, step: int) -> State:
        """The engine's state after that many steps, replayed from the last frame before it.

        It may be a checkpoint itself, so copy it before changing it.
        """
        if self._checked(step) in self.checkpoints:
            return self.checkpoints[step]
        known = max(kept for kept in self.checkpoints if kept < step)
        state = self.checkpoints[known].copy()
        for _ in self.training.advance(state, range(known, int(step))):
            pass
        return state

    def record(self, step: int) -> None:
        """Make one more step a frame."""
        self.checkpoints[step] = self.state_at(step)
        self.frames = sorted({*self.frames, step})

    def _ties(self, state: State) -> Ties | None:
        if self.experiment.model.learns_links:
            return Web(state.weights.shape[1], state.links)
        return self.training.lattice

    def _checked(self, step: int) -> int:
        if not isinstance(step, int | np.integer) or not 0 <= step <= self.steps:
            raise ValueError(f"step should be a whole number from 0 to {self.steps}, not {step!r}")
        return step

    def __repr__(self) -> str:
        steps = count(self.steps, self.experiment.model.step_name)
        return f"<Run of {count(len(self.weights), 'unit')}, {steps}>"


def train(
    experiment: Experiment | None = None,
    *,
    data: Data | None = None,
    weights: ArrayLike | None = None,
    frames: int | Sequence[int] | None = None,
    progress: Progress | None = None,
) -> Run:
    """Run an experiment, or the default one.

    `data`, a table or rows of numbers, replaces its dataset, and `weights`, (units, dimensions),
    its start. At most `frames` steps, or just those listed, are recorded for playback; any other
    step can be replayed.

    >>> train(Experiment(seed=3)).metrics.folds
    0
    """
    experiment = Experiment.model_validate(Experiment() if experiment is None else experiment)
    training = Training(experiment, data, weights)
    if isinstance(frames, Sequence):
        planned = check_frames(training, frames)
    else:
        planned = plan_frames(training, frames)
    tolerance, length = experiment.model.tolerance, training.pass_length
    pass_ends = range(0) if tolerance is None else range(length, training.steps, length)
    calm = max(training.upsets, default=0) + length  # a run ends no sooner than a pass after them

    state, pass_began = training.start.copy(), training.start.weights
    checkpoints, wanted = {0: training.start}, set(planned)
    winners, step = np.empty(training.steps, dtype=np.int32), 0
    for step, latest in training.advance(state, range(training.steps), merge(planned, pass_ends)):
        if latest is not None:
            winners[step - len(latest) : step] = latest
        if step in wanted:
            checkpoints[step] = state.copy()
        if progress:
            progress(step / training.steps)
        if tolerance is not None and step in pass_ends:
            if step >= calm and _longest_move(pass_began, state.weights) <= tolerance:
                break
            pass_began = state.weights.copy()

    checkpoints[step] = state
    recorded = [min(frame, step) for frame in planned]  # a run that has ended holds still
    if not isinstance(frames, Sequence):
        recorded = sorted(set(recorded))
    return Run(training, None if training.model.is_batch else winners[:step], checkpoints, recorded)


def _longest_move(before: Floats, after: Floats) -> float:
    """A gas that has grown has not come to rest."""
    return np.linalg.norm(after - before, axis=0).max() if before.shape == after.shape else np.inf
