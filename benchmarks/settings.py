"""What each online setting costs, against a plain Gaussian sheet of the same size and steps."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import somviz
from benchmarks.timing import Row, best_times

# Rows, columns, dimensions and steps.
_SIZES = ((4, 5, 2, 40_000), (8, 23, 3, 40_000), (36, 51, 2, 40_000), (8, 23, 300, 4000))
_LINKS = {
    "hexagonal torus": "model.lattice.cells=hex&model.lattice.wrap=true,true",
    "Manhattan": "model.distance=manhattan",
    "cosine": "model.distance=cosine",
    "bubble": "model.neighborhood=bubble",
    "triangle": "model.neighborhood=triangle",
    "conscience": "model.conscience=on",
    "conscience, nearest": "model.conscience.counts=nearest",
    "sprouting": "model.sprouting=on",
    "noise": "model.noise=on",
    "length 1": "model.normalize=true",
    "tolerance": "model.tolerance=0",
    "shuffled order": "data.order=shuffled",
    "stairs, per pass": "model.phases.1.radius.decay=stairs&model.phases.1.rate.per_pass=true",
    "drift": "data.motion=drift",
    "turn": "data.motion=turn",
    "torus, cosine and conscience": "model.lattice.cells=hex&model.lattice.wrap=true,true"
    "&model.distance=cosine&model.conscience=on",
}


def rows() -> Iterator[Row]:
    yield "× the Gaussian sheet's time", *("{}×{}, {}-D".format(*size) for size in _SIZES)
    for name, link in _LINKS.items():
        yield name, *(_ratio(link, *size) for size in _SIZES)


def _ratio(link: str, height: int, width: int, dimensions: int, steps: int) -> float:
    data = np.random.default_rng(0).random((2000, dimensions))
    plain = f"model.lattice.shape={height},{width}&model.phases.0.steps={steps // 10}"
    plain += f"&model.phases.1.steps={steps}"
    experiments = map(somviz.from_link, (plain, f"{plain}&{link}"))
    (sheet, _), (other, _) = best_times(
        *(partial(somviz.train, each, data=data, frames=0) for each in experiments)
    )
    return other / sheet
