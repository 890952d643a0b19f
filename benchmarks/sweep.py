"""64 runs of 10×10 and 51,000 steps, beside numbasom on two processes."""

import io
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from timeit import timeit

import numpy as np
from numbasom import SOM

import somviz
from benchmarks.timing import Row

_RUNS, _STEPS = 64, 51_000
_DATA = np.random.default_rng(0).random((2000, 2))


def _numbasom(_run: int) -> None:
    with redirect_stdout(io.StringIO()):
        SOM((10, 10)).train(_DATA, _STEPS)


def rows() -> Iterator[Row]:
    steps = {"model.phases.1.steps": _STEPS - 2000}
    experiments = [somviz.change(somviz.Experiment(seed=seed), steps) for seed in range(_RUNS)]
    with ProcessPoolExecutor(2) as pool:
        contenders = (
            lambda: list(pool.map(_numbasom, range(_RUNS))),
            lambda: somviz.sweep(experiments, data=_DATA),
        )
        rounds = [[timeit(contender, number=1) for contender in contenders] for _ in range(6)]
    theirs, ours = np.median(rounds[1:], axis=0)  # the first round compiles
    yield "sweep", "somviz, with measures", "numbasom", "× as fast"
    yield f"{_RUNS} runs of 10×10", f"{ours:.2f} s", f"{theirs:.2f} s", theirs / ours
