"""Train a map, and keep enough of the run to return to any step of it."""

from collections.abc import Callable, Sequence
from heapq import merge

import numpy as np
from numpy.typing import ArrayLike

from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows
from somviz.data.table import Data, Table
from somviz.engine.anatomy import Step, take_step
from somviz.engine.online import State
from somviz.engine.search import Search
from somviz.experiment import Experiment
from somviz.frames import check_frames, plan_frames
from somviz.lazy import lazy
from somviz.measures.folds import can_lie_flat
from somviz.measures.metrics import Metrics, u_matrix
from somviz.training import Training

# Hears the share of the work that is done. It cancels the work by raising an exception.
Progress = Callable[[float], None]


class Run:
    """A finished run. Weights and inputs are in the data's own units, measures in scaled ones."""

    def __init__(
        self, training: Training, winners: Ints, checkpoints: dict[int, State], frames: list[int]
    ) -> None:
        self.training = training
        self.experiment = training.experiment
        self.winners = winners  # the unit that learned at each step
        self.steps = len(winners)
        self.frames = frames  # the steps that were recorded
        self.checkpoints = checkpoints

    @property
    def data(self) -> Floats:
        """(rows, dimensions): the inputs."""
        return self.training.table.values.copy()

    @property
    def weights(self) -> Floats:
        """(units, dimensions): the final weights."""
        return self.weights_at(self.steps)

    @property
    def links(self) -> Ints:
        """(links, 2): the pairs of linked units."""
        return self.training.lattice.links.copy()

    @lazy
    def metrics(self) -> Metrics:
        """The measures of the final map, on all the data."""
        return self.metrics_at(self.steps)

    @property
    def u_matrix(self) -> Floats:
        """(units,): each unit's mean distance to its linked units."""
        weights = self.state_at(self.steps).weights.T
        return u_matrix(weights, self.links, self.experiment.model.distance)

    @property
    def has_folds(self) -> bool:
        """Whether this map is meant to lie flat in the plane, so that a fold is a fault."""
        ordered = self.experiment.model.neighborhood != "none"
        return ordered and self.training.data.shape[1] == 2 and can_lie_flat(self.training.lattice)

    def weights_at(self, step: int) -> Floats:
        """The exact weights after that many steps."""
        return self.training.scaling.undo(self.state_at(step).weights.T.copy())

    def metrics_at(self, step: int) -> Metrics:
        """The measures after that many steps."""
        weights = self.state_at(step).weights.T
        return Metrics(weights, self.search, self.training.lattice, self.has_folds)

    def nearest(self, points: Data) -> Ints:
        """The final map's nearest unit to each row."""
        values = points.values if isinstance(points, Table) else points
        rows = as_rows(values, "points", columns=self.training.data.shape[1])
        search = Search(self.training.scale(rows, "points"), self.experiment.model.distance)
        return search.nearest(self.state_at(self.steps).weights.T).first

    def inspect(self, step: int) -> Step:
        """Every number in the step that follows that many steps, in scaled units."""
        state, training = self.state_at(step), self.training
        if step == self.steps:
            raise ValueError(f"step should be below {self.steps}, since the run ends there")
        (x,) = training.inputs(range(step, step + 1))
        rate, radius = training.schedules(np.array([float(step)])).ravel().tolist()
        return take_step(state, x, rate, radius, training.rule, training.lattice)

    def state_at(self, step: int) -> State:
        """The engine's state after that many steps, replayed from the last frame before it."""
        if not isinstance(step, int | np.integer) or not 0 <= step <= self.steps:
            raise ValueError(f"step should be a whole number from 0 to {self.steps}, not {step!r}")
        if step in self.checkpoints:
            return self.checkpoints[step].copy()
        known = max(kept for kept in self.checkpoints if kept < step)
        state = self.checkpoints[known].copy()
        for _ in self.training.advance(state, range(known, int(step))):
            pass
        return state

    @lazy
    def search(self) -> Search:
        return Search(self.training.data, self.experiment.model.distance)

    def __repr__(self) -> str:
        return f"<Run of {self.training.lattice.units:,} units, {self.steps:,} steps>"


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
    tolerance, rows = experiment.model.tolerance, len(training.data)
    pass_ends = range(0) if tolerance is None else range(rows, training.steps, rows)

    state, pass_began = training.start.copy(), training.start.weights
    checkpoints, wanted = {0: training.start}, set(planned)
    winners, step = np.empty(training.steps, dtype=np.int32), 0
    for step, latest in training.advance(state, range(training.steps), merge(planned, pass_ends)):
        winners[step - len(latest) : step] = latest
        if step in wanted:
            checkpoints[step] = state.copy()
        if progress:
            progress(step / training.steps)
        if tolerance is not None and step in pass_ends:
            if np.linalg.norm(state.weights - pass_began, axis=0).max() <= tolerance:
                break
            pass_began = state.weights.copy()

    checkpoints[step] = state
    recorded = [min(frame, step) for frame in planned]  # a run that has ended holds still
    if not isinstance(frames, Sequence):
        recorded = sorted(set(recorded))
    return Run(training, winners[:step], checkpoints, recorded)
