"""Many runs at once, on all cores."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from functools import partial
from itertools import islice
from threading import Event
from typing import TypeVar

import numpy as np

from somviz import limits
from somviz.data.table import Data, as_table
from somviz.experiment import Experiment
from somviz.measures.metrics import Summary
from somviz.run import Progress, Run, train

Digest = TypeVar("Digest")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def sweep(
    experiments: Iterable[Experiment],
    *,
    data: Data | None = None,
    progress: Progress | None = None,
) -> list[Summary]:
    """The final measures of each experiment, exactly as `train` would give them.

    >>> [summary.folds for summary in sweep(Experiment(seed=seed) for seed in range(3))]
    [0, 0, 0]
    """
    return digest_runs(experiments, lambda run: run.metrics.summary(), data=data, progress=progress)


def digest_runs(
    experiments: Iterable[Experiment],
    digest: Callable[[Run], Digest],
    *,
    data: Data | None = None,
    frames: Callable[[Experiment], int | Sequence[int]] = lambda _: 0,
    progress: Progress | None = None,
) -> list[Digest]:
    """Train each experiment, and keep only what `digest` makes of its run."""
    if isinstance(experiments, Experiment):
        raise ValueError("experiments should be a list of experiments, not a single one")
    checked = [Experiment.model_validate(e) for e in islice(experiments, limits.RUNS + 1)]
    table = None if data is None else as_table(data)
    limits.check_sweep([each.size(table.values.shape if table else None) for each in checked])
    shares, digests, cancelled = np.zeros(len(checked)), {}, Event()

    def report(index: int, share: float) -> None:
        shares[index] = share
        if cancelled.is_set():
            raise InterruptedError

    def work(queue: Iterator[tuple[int, Experiment]]) -> None:
        for index, each in queue:
            report(index, 0)
            run = train(each, data=table, frames=frames(each), progress=partial(report, index))
            digests[index] = digest(run)

    pool = ThreadPoolExecutor(CORES)  # its own, so that no caller waits for another's long run
    try:
        busy = {pool.submit(work, queue) for queue in [enumerate(checked)] * CORES}
        while busy:
            done, busy = wait(busy, timeout=0.05, return_when=FIRST_EXCEPTION)
            for future in done:
                future.result()  # an error ends the sweep at once
            if progress and checked:
                progress(float(shares.mean()))
    finally:
        cancelled.set()
        pool.shutdown(wait=False)
    return [digests[index] for index in range(len(checked))]
