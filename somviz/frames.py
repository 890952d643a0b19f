"""Which steps of a run to keep as frames: many where the map changes fast, few where it rests."""

from collections.abc import Sequence

import numpy as np

from somviz import limits
from somviz.training import Training

SINGLE_STEPS = 5

_MOST, _FEWEST = 180, 90
_VALUES = 250_000  # frames × units × dimensions that can be measured and sent without a wait


def plan_frames(training: Training, count: int | None) -> list[int]:
    """At most `count` ascending steps, from 0 to the last. None fits the count to the map."""
    size, last = training.start.weights.size, training.steps
    most = limits.FRAME_VALUES // size
    if count is None:
        count = min(most, fitted_count(size))
    if not isinstance(count, int | np.integer) or count < 0:
        raise ValueError(f"frames should be a whole number, 0 or more, not {count!r}")
    if min(count, last + 1) > most:
        raise ValueError(f"frames is {count:,}, and the limit for this map is {most:,}")
    if count > last:
        return list(range(last + 1))

    tuning = tuning_begins(training)
    phase_ends = np.cumsum([phase.steps for phase in training.phases]).tolist()
    needed = list(dict.fromkeys([last, 0, tuning, *phase_ends, *range(SINGLE_STEPS + 1)]))
    needed = [step for step in needed if step <= last][:count]
    free = count - len(needed)
    # A map changes by factors early on, and slowly later: in between, space frames by a power.
    early = _between(min(SINGLE_STEPS, tuning), tuning, free - free // 4, power=3)
    late = _between(tuning, last, free // 4, power=1.5)
    return sorted({*needed, *early, *late})


def fitted_count(size: int) -> int:
    """How many frames suit so many units × dimensions."""
    return int(np.clip(_VALUES // size, _FEWEST, _MOST))


def check_frames(training: Training, steps: Sequence[int]) -> list[int]:
    most = limits.FRAME_VALUES // training.start.weights.size
    if len(steps) > most or not all(isinstance(step, int) and step >= 0 for step in steps):
        raise ValueError(f"frames should list up to {most:,} whole steps, each 0 or more")
    return sorted(steps)


def tuning_begins(training: Training) -> int:
    """The second phase's first step. In a lone phase, where the radius has shrunk to 1."""
    phases = [phase for phase in training.phases if phase.steps]
    if len(phases) > 1:
        return phases[0].steps
    last = training.steps
    if phases and training.experiment.model.neighborhood != "none":
        steps = np.linspace(0, last - 1, 1000).round()
        wide = training.schedules(steps)[1] > 1
        if wide[0]:
            return last if wide[-1] else _round(steps[wide.argmin()], last)
    return last // 4


def _between(first: int, last: int, count: int, power: float) -> list[int]:
    roots = np.linspace(first ** (1 / power), last ** (1 / power), count + 2)[1:-1]
    return [_round(step, last) for step in roots**power]


def _round(step: float, last: int) -> int:
    """A round number reads well, and lets different runs pause at the very same step."""
    magnitude = 10 ** max(0, len(str(int(step))) - 2)
    grain = max(1, magnitude // 2) if step < 30 * magnitude else magnitude
    return min(last, round(step / grain) * grain)
