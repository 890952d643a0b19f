"""Turn an experiment into calls of the engine, from any step to any later one."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from somviz import limits
from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows, require_directions
from somviz.data.datasets import DATASETS
from somviz.data.scaling import fit_scaling
from somviz.data.table import Data, Table, as_table, unnamed
from somviz.engine.lattice import Lattice
from somviz.engine.motions import MOTIONS
from somviz.engine.remedies import Noise, Sprouting
from somviz.engine.schedules import Override, rates_and_radii
from somviz.engine.starts import STARTS
from somviz.engine.state import State, Steps
from somviz.engine.vectors import to_unit_length
from somviz.events import Event
from somviz.experiment import Experiment
from somviz.feed import Feed
from somviz.lazy import lazy
from somviz.models.som import Som
from somviz.projection import Projection, onto_columns, onto_components
from somviz.streams import Purpose, Stream

# A chunk of steps takes a few milliseconds, so that a run can report progress and be cancelled.
_CHUNK_STEPS = 8192
_CHUNK_WORK = 30_000_000


class Training:
    """An experiment with its data drawn and every number fitted. All arrays are in scaled units."""

    def __init__(
        self,
        experiment: Experiment,
        data: Data | None = None,
        weights: ArrayLike | None = None,
    ) -> None:
        self.experiment = experiment
        self.model = model = experiment.model
        self.lattice, self.phases = model.build_lattice(), model.fitted_phases()
        self.planned, self.steps = model.steps, experiment.steps  # events may add to them
        self.normalize = isinstance(model, Som) and model.normalize

        self.own_data = None if data is None else as_table(data)
        self.table = self.own_data or self._load()
        rows = self.table.values
        self.own_weights = None if weights is None else as_rows(weights, "weights", rows.shape[1])
        self.size = model.units * rows.shape[1]  # the most weights that the model has
        self.pass_length = 1 if model.is_batch else len(rows)  # in steps
        self._check_size(*rows.shape)
        scaling = experiment.data.scaling
        if scaling == "auto":
            scaling = "standard" if self.table.kind == "measurements" else "none"
        self.scaling = fit_scaling(scaling, rows)
        self.data = self.scale(rows, "data")
        self.feed = self._feed()

        self._overrides: list[Override] = []
        self._moves: dict[int, list[tuple[Event, Floats, str]]] = {}
        for index, event in sorted(enumerate(experiment.events), key=lambda pair: pair[1].step):
            self._prepare(event, f"events.{index}")
        self._learn = model.learner(self.feed)
        self.start = model.begin(self._first_weights().T.copy())
        self._move_units(self.start, 0)

    def scale(self, rows: Floats, name: str) -> Floats:
        """Bring inputs from the data's own units to those that the map learns in."""
        scaled = self.scaling.inputs(rows)
        if self.normalize or self.scaling.unit_length:
            require_directions(scaled, name, "a length of 1")
        return to_unit_length(scaled) if self.normalize else scaled

    def advance(
        self, state: State, steps: range, pauses: Iterable[int] = ()
    ) -> Iterator[tuple[int, Ints | None]]:
        """Take the steps, changing `state` in place.

        After each chunk and at each of the ascending `pauses`, yield the number of steps taken
        in all and the latest winners, if the model has any.
        """
        size = 1 if self.model.is_batch else min(_CHUNK_STEPS, _CHUNK_WORK // self.size + 1)
        edges = {*steps[::size], steps.stop, *(step for step in self._moves if step in steps)}
        pauses = iter(pauses)
        done = pause = steps.start
        for first, stop in pairwise(sorted(edges)):
            rates, radii = self.schedules(np.arange(first, stop, dtype=float))
            chunk = Steps(self.feed.inputs(range(first, stop)), rates, radii, first)
            while done < stop:
                while pause <= done:
                    pause = next(pauses, steps.stop)
                winners = self._learn(state, chunk.part(done, done := min(pause, stop)))
                self._move_units(state, done)
                yield done, winners

    def schedules(self, steps: Floats) -> Floats:
        """(2, steps): the rate and the radius at ascending steps. Past the phases, they hold."""
        within = np.minimum(steps, self.planned - 1) if self.steps > self.planned else steps
        values = rates_and_radii(self.phases, within, self.pass_length)
        for override in self._overrides:
            override.apply(values, steps)
        return values

    def table_at(self, moment: int) -> Table:
        """The rows that are left after so many steps, where they then are."""
        feed, rows = self.feed, self.feed.rows_at(moment)
        if feed.motion:
            return self.table.part(rows, self.scaling.undo(feed.data_at(moment)))
        is_whole = len(rows) == len(self.data)
        return self.table if is_whole else self.table.part(rows, self.table.values[rows])

    @lazy
    def upsets(self) -> list[int]:
        """The moments at which the data jumps or someone interferes."""
        jumps = [] if self.feed.jump is None else [self.feed.jump]
        return sorted({*jumps, *(event.step for event in self.experiment.events)})

    @lazy
    def flat(self) -> Projection:
        """The data's own plane or, if it has more dimensions, the one in which it spreads most."""
        if len(self.table.columns) > 2:
            return onto_components(self.data, 2)
        return onto_columns([0, 1], self.table.columns, self.scaling)

    def _load(self) -> Table:
        settings = self.experiment.data
        if settings.file is not None:
            raise ValueError(
                "data.file: the experiment is on an outside file; give it as data=, or with --data"
            )
        if settings.rows is not None:
            return unnamed(np.array(settings.rows))
        stream = Stream(self.experiment.seed, Purpose.DATA)
        return DATASETS[settings.name].table(stream, settings.fitted_points(self.model.units))

    def _check_size(self, rows: int, dimensions: int) -> None:
        self.model.check_work(self.steps, rows, dimensions)
        if rows > limits.POINTS:
            raise ValueError(f"data has {rows:,} rows, and the limit is {limits.POINTS:,}")
        if self.experiment.data.motion == "turn" and dimensions < 2:
            raise ValueError("data.motion: data with a single column cannot turn")
        passes = self.steps // self.pass_length
        if self.model.tolerance is not None and passes > limits.CHECKED_PASSES:
            raise ValueError(
                f"model.tolerance would be checked after each of {passes:,} passes, "
                f"and the limit is {limits.CHECKED_PASSES:,}; reduce the phases' steps"
            )

    def _feed(self) -> Feed:
        model, seed, settings = self.model, self.experiment.seed, self.experiment.data
        motion = MOTIONS.get(settings.motion)
        feed = Feed(self.data, model.distance, seed, settings.order, self.planned, motion)
        if isinstance(model, Som):
            feed.normalize = model.normalize
            if sprouting := model.sprouting:
                center = self.data.mean(axis=0) * (sprouting.center == "mean")
                feed.sprouting = Sprouting(center, sprouting.until * self.planned)
            if noise := model.noise:
                amplitude = feed.longest_side if noise.amplitude is None else noise.amplitude
                feed.noise = Noise(amplitude, noise.until * self.planned)
        return feed

    def _prepare(self, event: Event, path: str) -> None:
        if event.place is None:
            last = np.array([self.planned - 1.0])
            rate, radius = rates_and_radii(self.phases, last, self.pass_length).ravel().tolist()
            final = rate if event.kind == "rate" else radius
            self._overrides.append(event.override(self.planned, final))
            return
        place = self.scaling.apply(as_rows([event.place], f"{path}.place", self.data.shape[1]))
        if event.reach is not None:
            self.feed.remove(event.step, place, event.reach, path)
        else:
            place = to_unit_length(place) if self.normalize else place
            self._moves.setdefault(event.step, []).append((event, place[0], path))

    def _move_units(self, state: State, moment: int) -> None:
        for event, place, path in self._moves.get(moment, ()):
            event.check_unit(state.weights.shape[1], path)  # a gas may not have grown so far
            state.weights[:, event.unit] = place

    def _first_weights(self) -> Floats:
        start, units = self.model.start, self.model.first_units
        if self.own_weights is not None:
            self.model.check_first_units(len(self.own_weights), "weights")
            weights = self.scaling.apply(self.own_weights)
        elif not isinstance(start, str):
            weights = self.scaling.apply(as_rows(start, "model.start", self.data.shape[1]))
        elif self.feed.sprouting:
            weights = np.tile(self.feed.sprouting.center, (units, 1))
        else:
            lattice = self.lattice or Lattice((units,), (False,))
            weights = STARTS[start](self.data, lattice, Stream(self.experiment.seed, Purpose.START))
        return to_unit_length(weights) if self.normalize else weights
