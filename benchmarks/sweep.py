"""64 runs of 10×10 and 51,000 steps, beside numbasom on two processes."""

import io
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from timeit import timeit

import numpy as np
from numbasom import SOM

import somviz

_RUNS, _STEPS = 64, 51_000
_DATA = np.random.default_rng(0).random((2000, 2))


def _numbasom(_run: int) -> None:
    with redirect_stdout(io.StringIO()):
        SOM((10, 10)).train(_DATA, _STEPS)


def main() -> None:
    steps = {"model.phases.1.steps": _STEPS - 2000}
    experiments = [somviz.change(somviz.Experiment(seed=seed), steps) for seed in range(_RUNS)]
    with ProcessPoolExecutor(2) as pool:
        contenders = (
            lambda: list(pool.map(_numbasom, range(_RUNS))),
            lambda: somviz.sweep(experiments, data=_DATA),
        )
        rounds = [[timeit(contender, number=1) for contender in contenders] for _ in range(6)]
    theirs, ours = np.median(rounds[1:], axis=0)  # the first round compiles
    print(f"somviz {ours:.2f} s, with measures; numbasom {theirs:.2f} s: {theirs / ours:.1f}×")


if __name__ == "__main__":
    main()
