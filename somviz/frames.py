"""Which steps of a run to keep as frames: many where the map changes fast, few where it rests."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from somviz import limits
from somviz.training import Training

SINGLE_STEPS = 5

_MOST, _FEWEST = 128, 90
_VALUES = 250_000  # frames × units × dimensions that can be measured and sent without a wait


class Stretch(NamedTuple):
    first: int
    last: int
    weight: float  # its claim to frames
    power: float  # the higher, the more they crowd toward the origin
    origin: int = 0


def plan_frames(training: Training, count: int | None) -> list[int]:
    """At most `count` ascending steps, from 0 to the last. None fits the count to the map."""
    size, last = training.size, training.steps
    most = limits.FRAME_VALUES // size
    if count is None:
        count = min(most, fitted_count(size))
    if not isinstance(count, int | np.integer) or count < 0:
        raise ValueError(f"frames should be a whole number, 0 or more, not {count!r}")
    if min(count, last + 1) > most:
        raise ValueError(f"frames is {count:,}, and the limit for this map is {most:,}")
    if count > last:
        return list(range(last + 1))

    stretches = outline(training)
    phase_ends = np.cumsum([phase.steps for phase in training.phases]).tolist()
    upsets = [max(0, step - back) for step in training.upsets for back in (0, 1)]
    wanted = [last, 0, *upsets, stretches[0].last, *phase_ends, *range(SINGLE_STEPS + 1)]
    needed = [step for step in dict.fromkeys(wanted) if step <= last][:count]
    free = count - len(needed)
    claims = [each.weight * min(count, each.last - each.first + 1) for each in stretches]
    shares = [int(free * claim / sum(claims)) for claim in claims] if count else [0] * len(claims)
    shares[0] += free - sum(shares)
    between = (_between(*pair) for pair in zip(stretches, shares, strict=True))
    return sorted({*needed, *chain(*between)})


def outline(training: Training) -> list[Stretch]:
    """The eventful part of the run, its quiet end, and what follows each upset."""
    ends = [*training.upsets, training.steps]
    tuning = min(_tuning_begins(training), ends[0])
    # A map changes by factors early on, and slowly later: in between, space frames by a power.
    power = 1.5 if training.model.grows else 3
    late = (4, 1) if training.feed.is_gliding else (1, 1.5)
    weight = min(3, 6 / max(1, len(training.upsets)))
    return [
        Stretch(min(SINGLE_STEPS, tuning), tuning, 3, power),
        Stretch(tuning, ends[0], *late),
        *(Stretch(first, last, weight, power, first) for first, last in pairwise(ends)),
    ]


def fitted_count(size: int) -> int:
    """How many frames suit so many units × dimensions."""
    return int(np.clip(_VALUES // size, _FEWEST, _MOST))


def check_frames(training: Training, steps: Sequence[int]) -> list[int]:
    most = limits.FRAME_VALUES // training.size
    if len(steps) > most or not all(isinstance(step, int) and step >= 0 for step in steps):
        raise ValueError(f"frames should list up to {most:,} whole steps, each 0 or more")
    return sorted(steps)


def _tuning_begins(training: Training) -> int:
    """The second phase's first step. In a lone phase, where the radius has shrunk to 1."""
    phases, last = [phase for phase in training.phases if phase.steps], training.planned
    if (model := training.model).grows:
        return min(last, model.steps_to_grow)
    if len(phases) > 1:
        return phases[0].steps
    if phases and model.has_neighborhood:
        steps = np.linspace(0, last - 1, 1000).round()
        wide = training.schedules(steps)[1] > 1
        if wide[0]:
            return last if wide[-1] else _round(steps[wide.argmin()], last)
    return last // 4


def _between(stretch: Stretch, count: int) -> list[int]:
    first, last, _, power, origin = stretch
    roots = np.linspace((first - origin) ** (1 / power), (last - origin) ** (1 / power), count + 2)
    return [origin + _round(step, last - origin) for step in (roots[1:-1] ** power).tolist()]


def _round(step: float, last: int) -> int:
    """A round number reads well, and lets different runs pause at the very same step."""
    magnitude = 10 ** max(0, len(str(int(step))) - 2)
    grain = max(1, magnitude // 2) if step < 30 * magnitude else magnitude
    return min(last, round(step / grain) * grain)
