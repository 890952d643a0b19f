"""How the rate and the radius fall. `progress` runs from 0 toward 1 over a phase."""

from collections.abc import Callable
from math import log, log2
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats


class Schedule(NamedTuple):
    decay: str
    start: float
    end: float
    stages: int = 4
    per_pass: bool = False


class Phase(NamedTuple):
    steps: int
    rate: Schedule
    radius: Schedule


class Override(NamedTuple):
    """From a step on, a schedule of its own takes the place of the phases' one."""

    row: int  # 0 for the rate, and 1 for the radius
    first: int
    steps: int
    schedule: Schedule

    def apply(self, values: Floats, steps: Floats) -> None:
        later = steps >= self.first
        progress = np.minimum(1, (steps[later] - self.first) / self.steps)
        values[self.row, later] = DECAYS[self.schedule.decay](self.schedule, progress)


def constant(schedule: Schedule, progress: Floats) -> Floats:
    """Stay at the start."""
    return np.full_like(progress, schedule.start)


def linear(schedule: Schedule, progress: Floats) -> Floats:
    """Fall by the same amount each step: start + (end − start) · progress."""
    return schedule.start + (schedule.end - schedule.start) * progress


def exponential(schedule: Schedule, progress: Floats) -> Floats:
    """Fall by the same factor each step: start · (end / start) ** progress.

    >>> exponential(Schedule("exponential", 8, 2), np.array([0, 0.5])).tolist()
    [8.0, 4.0]
    """
    # exp2 takes a third of the time of **, which a small map's step would feel.
    return schedule.start * np.exp2(log2(schedule.end / schedule.start) * progress)


def inverse(schedule: Schedule, progress: Floats) -> Floats:
    """Fall fast, then slowly, like 1/n: start / (1 + (start / end − 1) · progress)."""
    return schedule.start / (1 + (schedule.start / schedule.end - 1) * progress)


def stairs(schedule: Schedule, progress: Floats) -> Floats:
    """Drop at set times, through equally long and evenly spaced stages.

    >>> stairs(Schedule("stairs", 3, 0, stages=4), np.array([0, 0.25, 0.7, 0.9])).tolist()
    [3.0, 2.0, 1.0, 0.0]
    """
    stage = np.floor(progress * schedule.stages + 1e-10)  # 1/49 · 49 falls just short of 1
    return np.interp(stage, [0, schedule.stages - 1], [schedule.start, schedule.end])


DECAYS: dict[str, Callable[[Schedule, Floats], Floats]] = {
    decay.__name__: decay for decay in (constant, linear, exponential, inverse, stairs)
}
NEVER_ZERO = ("exponential", "inverse")


def time_constant(schedule: Schedule, steps: int) -> float | None:
    """The τ that writes an exponential decay as start · exp(−n / τ), if it is one."""
    if schedule.decay != "exponential" or schedule.start <= schedule.end or steps == 0:
        return None
    return steps / log(schedule.start / schedule.end)


def rates_and_radii(phases: tuple[Phase, ...], steps: Floats, rows: int) -> Floats:
    """(2, steps): the rate and the radius at ascending steps of a run on `rows` inputs."""
    values = np.zeros((2, len(steps)))
    first = 0
    for length, *schedules in phases:
        inside = slice(*np.searchsorted(steps, [first, first + length]))
        if inside.start < inside.stop:
            for row, schedule in zip(values, schedules, strict=True):
                n = steps[inside]
                if schedule.per_pass:
                    n = np.maximum(n - n % rows, first)
                row[inside] = DECAYS[schedule.decay](schedule, (n - first) / length)
        first += length
    return values
