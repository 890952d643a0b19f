"""A travelling salesman's tour: a ring of units learns the cities, and visits them in its order."""

from typing import NamedTuple

import numpy as np

from somviz import limits
from somviz.arrays import Floats, Ints
from somviz.data.table import Data, as_table
from somviz.experiment import Experiment
from somviz.paths import change
from somviz.run import Progress, Run
from somviz.studies.seeds import reseeded
from somviz.sweeps import digest_runs

_UNITS_A_CITY, _STEPS_A_CITY = 4, 100


class Tour(NamedTuple):
    order: Ints
    length: float
    experiment: Experiment


def tours(cities: Data, seeds: int = 20, progress: Progress | None = None) -> list[Tour]:
    """One tour for each seed, the shortest first.

    >>> tours([[0, 0], [1, 1], [0, 1], [1, 0]])[0].length
    4.0
    """
    places = as_table(cities).values
    if not 3 <= len(places) <= limits.CITIES:
        raise ValueError(f"a tour takes 3 to {limits.CITIES:,} cities, not {len(places):,}")
    if not (isinstance(seeds, int) and 1 <= seeds <= limits.RUNS):
        raise ValueError(f"seeds should be a whole number from 1 to {limits.RUNS:,}")
    found = digest_runs(
        reseeded(_ring(len(places)), seeds), _tour_of, data=places, progress=progress
    )
    return sorted(found, key=lambda tour: tour.length)


def _ring(cities: int) -> Experiment:
    units = _UNITS_A_CITY * cities
    phase = {
        "steps": max(1000, _STEPS_A_CITY * cities),
        "rate": {"start": 0.8, "end": 0.1},
        "radius": {"start": max(4, units / 10), "end": 0.5},
    }
    model = {"lattice": {"shape": [units], "wrap": [True]}, "phases": [phase]}
    return change(Experiment(), {"model": model, "data.order": "shuffled"})


def _tour_of(run: Run) -> Tour:
    cities, weights, units = run.data, run.weights, run.metrics.nearest.first
    # Cities that share a unit go in the direction that the ring runs there.
    heading = np.roll(weights, -1, axis=0) - np.roll(weights, 1, axis=0)
    order = np.lexsort([np.sum(cities * heading[units], axis=1), units])
    return Tour(order, loop_length(cities[order]), run.experiment)


def loop_length(places: Floats) -> float:
    return float(np.linalg.norm(places - np.roll(places, 1, axis=0), axis=1).sum())
