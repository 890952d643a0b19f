"""The measures of every frame of a run."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from somviz.arrays import Ints
from somviz.engine.search import Search
from somviz.measures.metrics import Metrics
from somviz.run import Progress, Run
from somviz.streams import Purpose, Stream
from somviz.sweeps import CORES

_BATCH = 6  # frames measured between two reports of progress
# Of a larger table, a sample serves until the last frame.
_ROWS, _VALUES, _ROWS_A_UNIT = 5000, 150_000, 10


class Measured(NamedTuple):
    quantization: float
    topographic: float | None
    wins: Ints
    rows: Ints | slice  # those that were measured
    units: Ints  # and the nearest unit to each


def measure_frames(
    run: Run, progress: Progress | None = None, alone: bool = False
) -> list[Measured]:
    """`alone` keeps the work in this thread."""
    training, total = run.training, len(run.training.data)
    most = max(min(_ROWS, _VALUES // training.data.shape[1]), _ROWS_A_UNIT * training.lattice.units)
    rows: Ints | slice = slice(None)
    if total > most:
        rows = Stream(0, Purpose.DATA).uniform(total).argpartition(most)[:most]
    search = (
        Search(training.data[rows], run.experiment.model.distance) if total > most else run.search
    )

    def measure(step: int) -> Measured:
        is_last = step == run.steps
        weights = run.state_at(step).weights.T
        metrics = run.metrics if is_last else Metrics(weights, search, training.lattice, flat=False)
        errors, units = (
            (metrics.quantization_error, metrics.topographic_error),
            metrics.nearest.first,
        )
        return Measured(
            *errors, metrics.wins, slice(None) if is_last else rows, units.astype(np.uint16)
        )

    is_small = training.start.weights.size <= 600  # then threads only get in each other's way
    pool = ThreadPoolExecutor(CORES)
    mapper: Callable[..., Iterator[Any]] = map if alone or is_small else pool.map
    latest_first = run.frames[::-1]  # the last may take longest
    batches = [latest_first[i : i + _BATCH] for i in range(0, len(run.frames), _BATCH)]
    measured: list[Measured] = []
    try:
        for batch in mapper(lambda steps: list(map(measure, steps)), batches):
            measured += batch
            if progress:
                progress(len(measured) / len(run.frames))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return measured[::-1]
