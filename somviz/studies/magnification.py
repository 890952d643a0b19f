"""How closely the density of units follows the density of inputs.

A chain on one-dimensional data settles at a unit density ∝ p(x) ** α. Were every unit to win
alike, α would be 1.
"""

from typing import NamedTuple

import numpy as np
from pydantic import Field

from somviz.arrays import Bools, Floats
from somviz.experiment import Experiment
from somviz.links import View
from somviz.paths import change
from somviz.run import Progress
from somviz.streams import Purpose, Stream
from somviz.studies.seeds import reseeded
from somviz.sweeps import digest_runs

# Each case is a bubble's radius, and whether there is a conscience.
CASES = ((0, False), (1, False), (2, False), (1, True))

_LOW = 0.1  # p(x) ∝ x, from here to 1
_POINTS = 400_000  # on a few thousand, the units would follow the sample and not the density


class Magnification(View):
    units: int = Field(30, ge=20, le=100)
    steps: int = Field(4_000_000, ge=1000, le=10_000_000)
    seeds: int = Field(5, ge=1, le=9)


class Fit(NamedTuple):
    """Both densities at each unit but the two at the ends."""

    input_density: Floats
    unit_density: Floats
    used: Bools  # units near the chain's ends are pulled inward, and left out
    exponent: float


class Case(NamedTuple):
    radius: int
    has_conscience: bool
    fits: list[Fit]  # one a seed

    @property
    def exponent(self) -> float:
        return float(np.median([fit.exponent for fit in self.fits]))

    @property
    def predicted(self) -> float:
        """Ritter's α (1991), or the 1 that a conscience aims at."""
        r = self.radius
        return 1.0 if self.has_conscience else 2 / 3 - 1 / (3 * r**2 + 3 * (r + 1) ** 2)


def magnify(settings: Magnification, seed: int = 0, progress: Progress | None = None) -> list[Case]:
    data = np.sqrt(_LOW**2 + (1 - _LOW**2) * Stream(seed, Purpose.DATA).uniform(_POINTS, 1))
    chains = [
        each for case in CASES for each in reseeded(_chain(settings, seed, *case), settings.seeds)
    ]
    ends = digest_runs(chains, lambda run: run.weights[:, 0], data=data, progress=progress)
    by_case = np.reshape(ends, (len(CASES), settings.seeds, -1))
    return [
        Case(radius, has_conscience, [fit_exponent(weights, 2 + 2 * radius) for weights in runs])
        for (radius, has_conscience), runs in zip(CASES, by_case, strict=True)
    ]


def fit_exponent(weights: Floats, margin: int) -> Fit:
    """A straight line through the logarithms, without `margin` units at each end."""
    places = np.sort(weights)
    inputs = 2 * places[1:-1] / (1 - _LOW**2)
    units = 2 / (places[2:] - places[:-2]) / len(places)
    index = np.arange(1, len(places) - 1)
    used = (index >= margin) & (index < len(places) - margin)
    exponent, _ = np.polyfit(np.log(inputs[used]), np.log(units[used]), 1)
    return Fit(inputs, units, used, float(exponent))


def _chain(settings: Magnification, seed: int, radius: int, has_conscience: bool) -> Experiment:
    """It starts in order, evenly spaced."""
    phase = {
        "steps": settings.steps,
        "rate": {"start": 0.2, "end": 0.001},
        "radius": {"decay": "constant", "start": radius},
    }
    model = {
        "lattice": {"shape": [settings.units]},
        "neighborhood": "bubble",
        "start": np.linspace(_LOW, 1, settings.units)[:, None].tolist(),
        "phases": [phase],
        "conscience": {} if has_conscience else None,
    }
    return change(Experiment(seed=seed), {"model": model})
