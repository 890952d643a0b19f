"""Say in plain words how a run ended. Advice is given only after it has been tried."""

from collections.abc import Callable, Iterator
from math import prod
from typing import NamedTuple

import numpy as np

from somviz.engine.lattice import Lattice
from somviz.experiment import Experiment
from somviz.measures.folds import can_lie_flat, flipped_area
from somviz.models.growing_gas import GrowingGas
from somviz.models.lattices import OnLattice
from somviz.models.som import Som
from somviz.paths import change
from somviz.run import Progress, Run, train
from somviz.words import count, percent

# A sheet with less of its area flipped is wrinkled by the data, not twisted.
_TWISTED_AREA = 0.08
# Steps × units × dimensions beyond which trying advice would take seconds.
_TRIAL_WORK = 2_000_000_000


class Outcome(NamedTuple):
    finding: str
    is_good: bool
    advised: Experiment | None = None  # what following the sentence's advice leads to
    advice: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.finding} {self.advice}".strip()


Advice = tuple[str, dict[str, object]]


def describe(run: Run, progress: Progress | None = None) -> Outcome:
    """The run's outcome.

    >>> from somviz.presets import PRESETS
    >>> describe(train(PRESETS["twisted"])).sentence
    'Twisted: 65 folds. The radius started too small; try 6.'
    """
    folds, dead = run.metrics.folds or 0, run.metrics.dead_units
    if is_twisted(run):
        chain = run.flat_lattice and run.flat_lattice.dimensions == 1
        fault = f"Twisted: {count(folds, 'crossing' if chain else 'fold')}."
        return _advise(run, fault, _against_twists(run), lambda t: not is_twisted(t), progress)
    if dead == 0:
        error = f"an input lies {run.metrics.quantization_error:.3g} from its nearest unit"
        return Outcome(f"{_order(run)}; no unit is dead, and on average {error}.", run.steps > 0)

    units = len(run.metrics.wins)
    fault = f"{_order(run)}; {dead:,} of {units:,} units {'is' if dead == 1 else 'are'} dead"
    inputs = len(np.unique(run.training.feed.data_at(run.steps), axis=0))
    if inputs < units:
        fault += f", with only {count(inputs, 'distinct input')} to win."
        sized = run.experiment.model.sized(max(2, inputs // 3))
        fewer = iter([("Try fewer units.", {f"model.{name}": x for name, x in sized.items()})])
        return _advise(run, fault, fewer, lambda trial: trial.metrics.dead_units < dead, progress)

    def revived(trial: Run) -> bool:
        return trial.metrics.dead_units <= dead // 2 and not is_twisted(trial)

    return _advise(run, f"{fault}.", _against_dead_units(run), revived, progress)


def _judged_lattice(run: Run) -> Lattice | None:
    """Where only direction counts, flat data is a circle, and no lattice can spread out on it."""
    training = run.training
    is_angular = training.normalize or training.scaling.unit_length
    return None if is_angular or training.model.distance == "cosine" else run.flat_lattice


def is_twisted(run: Run) -> bool | None:
    """None for a map that is not meant to lie flat."""
    if (lattice := _judged_lattice(run)) is None:
        return None
    if not run.metrics.folds:
        return False
    return lattice.dimensions == 1 or flipped_area(run.weights, lattice.triangles) > _TWISTED_AREA


def _order(run: Run) -> str:
    """How far a map that is not twisted is in order."""
    lattice, model, units = run.training.lattice, run.experiment.model, len(run.metrics.wins)
    if run.steps == 0 or units == 1:
        return "Untrained" if run.steps == 0 else "A lone unit"
    if model.learns_links:
        return f"{count(units, 'unit')} in {count(run.metrics.pieces or 0, 'connected piece')}"
    if lattice is None:
        return count(units, "cluster" if model.is_batch else "unlinked unit")
    if not model.has_neighborhood:
        return "No neighborhood, so no order"
    if run.training.data.shape[1] != 2:
        return f"Topographic error {percent(run.metrics.topographic_error or 0)}"
    if not can_lie_flat(lattice):
        closed = "torus" if all(lattice.wrap) else "cylinder"
        return f"A {'block' if lattice.dimensions == 3 else closed} cannot lie flat in a plane"
    if not _judged_lattice(run):
        return "Only direction counts here"
    if folds := run.metrics.folds:
        return f"Unfolded but for {count(folds, 'small fold')}"
    return f"Unfolded, with no {'crossing' if lattice.dimensions == 1 else 'fold'}"


def _against_twists(run: Run) -> Iterator[Advice]:
    model, first = run.experiment.model, run.training.phases[0]
    if isinstance(model, Som) and model.conscience and model.conscience.counts == "nearest":
        advice = "This conscience fights the neighborhood; try counting the chosen unit."
        yield advice, {"model.conscience.counts": "chosen"}
    if isinstance(model, OnLattice) and first.radius.start < (wide := round(model.wide_radius)):
        yield f"The radius started too small; try {wide}.", {"model.phases.0.radius.start": wide}
    yield "Try a Gaussian neighborhood.", {"model.neighborhood": "gaussian"}
    yield "Try the default schedules.", {"model.phases": None}
    if run.experiment.seed < 2**32 - 1 and not run.experiment.events:
        seed = run.experiment.seed + 1
        yield f"Chance plays a part; try seed {seed}.", {"seed": seed}


def _against_dead_units(run: Run) -> Iterator[Advice]:
    model, radius = run.experiment.model, run.training.phases[-1].radius
    final = radius.start if radius.decay == "constant" else radius.end
    if model.has_neighborhood and final > 1:
        yield "The radius ended too large; try the default schedules.", {"model.phases": None}
    if model.has_neighborhood and run.training.feed.motion and final < 1.5:
        advice = "The radius had shrunk too far to follow the data; try ending at 1.5."
        yield advice, {f"model.phases.{len(model.phases) - 1}.radius.end": 1.5}
    if isinstance(model, GrowingGas):
        yield "Try utility.", {"model.utility": {}}
    elif not isinstance(model, Som):
        yield "Try a start that is spread over the data.", {"model.start": "spread"}
    elif model.conscience is None:
        yield "Try a conscience.", {"model.conscience": {}}
    else:
        fitted: dict[str, object] = {"model.conscience.beta": None, "model.conscience.gamma": None}
        yield "Try the automatic β and γ.", fitted


def _advise(
    run: Run,
    fault: str,
    candidates: Iterator[Advice],
    works: Callable[[Run], bool],
    progress: Progress | None,
) -> Outcome:
    """The fault, with the first advice that works in a trial run."""
    training = run.training
    data, weights = training.own_data, training.own_weights
    if prod(run.experiment.size(training.data.shape)) <= _TRIAL_WORK:
        for advice, changes in candidates:
            try:
                advised = change(run.experiment, changes)
                if advised != run.experiment and works(
                    train(advised, data=data, weights=weights, frames=0, progress=progress)
                ):
                    return Outcome(fault, False, advised, advice)
            except ValueError:  # the advice would pass a limit
                continue
    return Outcome(fault, False)
