"""Competitive learning as it is worked on paper: a few inputs in order, and every step kept."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from somviz import limits
from somviz.arrays import Floats, Ints
from somviz.data.checks import as_rows, require_directions
from somviz.engine.anatomy import Step, take_step
from somviz.engine.conscience import CHOSEN
from somviz.engine.distances import COSINE, DISTANCES
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.engine.online import Rule
from somviz.engine.state import State
from somviz.engine.vectors import to_unit_length
from somviz.settings import OneOf, Settings, validated


class Exercise(Settings):
    rate: float = Field(0.5, ge=0, le=1)
    rate_factor: float = Field(1.0, ge=0, le=1)  # multiplies the rate after each pass
    passes: int = Field(1, ge=1)
    distance: Annotated[str, OneOf(DISTANCES)] = "euclidean"
    neighborhood: Annotated[str, OneOf(NEIGHBORHOODS)] = "none"  # along a chain of the units
    radius: float = Field(1.0, ge=0, le=limits.UNITS)
    normalize: bool = False


class Trace(NamedTuple):
    exercise: Exercise
    inputs: Floats
    steps: list[Step]
    clusters: Ints  # (passes, inputs): each input's nearest unit after each pass

    @property
    def weights(self) -> Floats:
        return self.steps[-1].after

    @property
    def winners(self) -> list[int]:
        return [step.winner for step in self.steps]

    @property
    def dead_units(self) -> list[int]:
        """The units that end as the nearest to no input."""
        return sorted(set(range(len(self.weights))) - set(self.clusters[-1].tolist()))


def compete(inputs: ArrayLike, weights: ArrayLike, **settings: Any) -> Trace:
    """Show the inputs in order to units that start at `weights`. `Exercise` has the settings.

    >>> compete([[0], [4]], [[1], [2]], rate=0.5).weights.tolist()
    [[0.5], [3.0]]
    """
    exercise = validated(Exercise, settings)
    rows, start = _checked(exercise, inputs, weights)
    chain = Lattice((len(start),), (False,))
    rule, state = _breaking_ties(exercise, rows, start)

    def step(x: Floats, rate: float, state: State) -> Step:
        taken = take_step(state, x, rate, exercise.radius, rule, chain)
        return taken._replace(nearest=taken.winner, frequencies=None, biases=None)

    steps, clusters = [], []
    for done in range(exercise.passes):
        steps += [step(x, exercise.rate * exercise.rate_factor**done, state) for x in rows]
        clusters.append([step(x, 0, state.copy()).winner for x in rows])
    return Trace(exercise, rows, steps, np.array(clusters))


def _checked(exercise: Exercise, inputs: ArrayLike, weights: ArrayLike) -> tuple[Floats, Floats]:
    rows = as_rows(inputs, "inputs")
    start = as_rows(weights, "weights", rows.shape[1])
    steps = exercise.passes * len(rows)
    if steps > limits.TRACED_STEPS or len(start) > limits.UNITS:
        raise ValueError(
            f"{steps:,} steps of {len(start):,} units are over the limit of "
            f"{limits.TRACED_STEPS:,} steps or {limits.UNITS:,} units; reduce passes, or use train"
        )
    if steps * start.size > limits.TRACED_VALUES:
        raise ValueError(f"steps × units × dimensions is over {limits.TRACED_VALUES:,}; use train")
    if exercise.normalize or exercise.distance == "cosine":
        needed_by = "a length of 1" if exercise.normalize else "the cosine distance"
        require_directions(rows, "inputs", needed_by)
        require_directions(start, "weights", needed_by)
    return (to_unit_length(rows), to_unit_length(start)) if exercise.normalize else (rows, start)


def _breaking_ties(exercise: Exercise, rows: Floats, start: Floats) -> tuple[Rule, State]:
    """On paper 0.3 is as far from 0.1 as from 0.5, but in binary it is not.

    So that such a tie still goes to the lowest index, each unit gets a handicap that grows with
    its index and is barely larger than rounding: a conscience whose frequencies never change.
    """
    distance = DISTANCES.index(exercise.distance)
    size = 1.0 if distance == COSINE else float(max(abs(rows).max(), abs(start).max()))
    neighborhood = NEIGHBORHOODS.index(exercise.neighborhood)
    rule = Rule(distance, neighborhood, exercise.normalize, CHOSEN, beta=0.0, gamma=1e-14 * size)
    return rule, State(start.T.copy(), np.arange(len(start), dtype=float))
