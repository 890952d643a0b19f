"""Turn an experiment into calls of the engine, from any step to any later one."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from somviz import limits
from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows, require_directions
from somviz.data.datasets import DATASETS
from somviz.data.scaling import fit_scaling
from somviz.data.table import Data, Table, as_table, unnamed
from somviz.engine.conscience import COUNTS
from somviz.engine.distances import DISTANCES
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.engine.online import Rule, State, Steps, learn
from somviz.engine.orders import ORDERS
from somviz.engine.remedies import Noise, Sprouting
from somviz.engine.schedules import rates_and_radii
from somviz.engine.starts import STARTS
from somviz.engine.vectors import bounding_box, to_unit_length
from somviz.experiment import Experiment
from somviz.lazy import lazy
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
        self.experiment, self._model = experiment, experiment.model
        self.lattice = self._model.lattice.build()
        self.phases = self._model.fitted_phases()
        self.steps = sum(phase.steps for phase in self.phases)

        self.own_data = None if data is None else as_table(data)
        self.table = self.own_data or self._load()
        rows = self.table.values
        self.own_weights = None if weights is None else as_rows(weights, "weights", rows.shape[1])
        self._check_size(*rows.shape)
        scaling = experiment.data.scaling
        if scaling == "auto":
            scaling = "standard" if self.table.kind == "measurements" else "none"
        self.scaling = fit_scaling(scaling, rows)
        self.data = self.scale(rows, "data")

        self.sprouting, self.noise = self._sprouting(), self._noise()
        self.rule = self._rule()
        self.start = self._start()

    def scale(self, rows: Floats, name: str) -> Floats:
        """Bring inputs from the data's own units to those that the map learns in."""
        scaled = self.scaling.inputs(rows)
        if self._model.normalize or self.scaling.unit_length:
            require_directions(scaled, name, "a length of 1")
        return to_unit_length(scaled) if self._model.normalize else scaled

    def advance(
        self, state: State, steps: range, pauses: Iterable[int] = ()
    ) -> Iterator[tuple[int, Ints]]:
        """Take the steps, changing `state` in place.

        After each chunk and at each of the ascending `pauses`, yield the number of steps taken
        in all and the latest winners.
        """
        size = min(_CHUNK_STEPS, _CHUNK_WORK // state.weights.size + 1)
        pauses = iter(pauses)
        done = pause = steps.start
        for first in steps[::size]:
            stop = min(first + size, steps.stop)
            coming = range(first, stop)
            chunk = (self.inputs(coming), *self.schedules(_numbers(coming)))
            while done < stop:
                while pause <= done:
                    pause = next(pauses, steps.stop)
                part = Steps(*(values[done - first : pause - first] for values in chunk))
                winners = learn(state, part, self.rule, self.lattice.rings)
                done += len(winners)
                yield done, winners

    def inputs(self, steps: range) -> Floats:
        """The input at each step. It depends on the seed and the step alone."""
        rows = ORDERS[self.experiment.data.order](self.experiment.seed, len(self.data), steps)
        inputs = self.data.take(rows, axis=0)
        return self.disguise(inputs, _numbers(steps), skip=steps.start * inputs.shape[1])

    def schedules(self, steps: Floats) -> Floats:
        """(2, steps): the rate and the radius at ascending steps."""
        return rates_and_radii(self.phases, steps, len(self.data))

    def disguise(self, inputs: Floats, steps: Floats, skip: int = 0) -> Floats:
        """Inputs as the map sees them at the given steps, through sprouting and noise."""
        if self.sprouting:
            inputs = self.sprouting.apply(inputs, steps)
        if self.noise:
            draws = Stream(self.experiment.seed, Purpose.NOISE, skip).uniform(*inputs.shape)
            inputs = self.noise.apply(inputs, steps, draws)
        if self._model.normalize and (self.sprouting or self.noise):
            inputs = to_unit_length(inputs)
        return inputs

    @lazy
    def longest_side(self) -> float:
        return float(bounding_box(self.data)[1].max())

    @lazy
    def flat(self) -> Projection:
        """The data's own plane or, if it has more dimensions, the one in which it spreads most."""
        if len(self.table.columns) > 2:
            return onto_components(self.data, 2)
        return onto_columns([0, 1], self.table.columns, self.scaling)

    def _load(self) -> Table:
        settings = self.experiment.data
        if settings.file is not None:
            raise ValueError("data.file: the experiment is on an outside file; give it as data")
        if settings.rows is not None:
            return unnamed(np.array(settings.rows))
        stream = Stream(self.experiment.seed, Purpose.DATA)
        return DATASETS[settings.name].table(stream, settings.fitted_points(self.lattice.units))

    def _check_size(self, rows: int, dimensions: int) -> None:
        limits.check_work(self.steps, self.lattice.units, dimensions)
        if rows > limits.POINTS:
            raise ValueError(f"data has {rows:,} rows, and the limit is {limits.POINTS:,}")
        if self._model.tolerance is not None and self.steps // rows > limits.CHECKED_PASSES:
            raise ValueError(
                f"model.tolerance would be checked after each of {self.steps // rows:,} passes, "
                f"and the limit is {limits.CHECKED_PASSES:,}; reduce the phases' steps"
            )

    def _sprouting(self) -> Sprouting | None:
        if (settings := self._model.sprouting) is None:
            return None
        mean = self.data.mean(axis=0)
        center = mean if settings.center == "mean" else np.zeros_like(mean)
        return Sprouting(center, settings.until * self.steps)

    def _noise(self) -> Noise | None:
        if (settings := self._model.noise) is None:
            return None
        amplitude = self.longest_side if settings.amplitude is None else settings.amplitude
        return Noise(amplitude, settings.until * self.steps)

    def _rule(self) -> Rule:
        model = self._model
        rule = Rule(
            DISTANCES.index(model.distance),
            NEIGHBORHOODS.index(model.neighborhood),
            model.normalize,
        )
        if model.conscience is None:
            return rule
        side = 1.0 if model.distance == "cosine" else self.longest_side
        beta, gamma = model.conscience.fitted(self.lattice.units, side)
        return rule._replace(counts=COUNTS.index(model.conscience.counts), beta=beta, gamma=gamma)

    def _start(self) -> State:
        start, units = self._model.start, self.lattice.units
        if self.own_weights is not None:
            if len(self.own_weights) != units:
                count = len(self.own_weights)
                raise ValueError(f"weights has {count} rows, but the lattice has {units} units")
            weights = self.scaling.apply(self.own_weights)
        elif not isinstance(start, str):
            weights = self.scaling.apply(as_rows(start, "model.start", self.data.shape[1]))
        elif self.sprouting:
            weights = np.tile(self.sprouting.center, (units, 1))
        else:
            stream = Stream(self.experiment.seed, Purpose.START)
            weights = STARTS[start](self.data, self.lattice, stream)
        if self._model.normalize:
            weights = to_unit_length(weights)
        return State(weights.T.copy(), np.full(units, 1 / units))


def _numbers(steps: range) -> Floats:
    return np.arange(steps.start, steps.stop, dtype=np.float64)
