"""The measures of every frame of a run."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from somviz.arrays import Ints
from somviz.run import Progress, Run
from somviz.sweeps import CORES

_BATCH = 6  # frames measured between two reports of progress
# Of a larger table, a sample serves until the last frame.
_ROWS, _VALUES, _ROWS_A_UNIT = 5000, 150_000, 10


class Measured(NamedTuple):
    quantization: float
    topographic: float | None
    pieces: int | None
    wins: Ints
    rows: Ints  # those that were measured
    units: Ints  # and the nearest unit to each


def measure_frames(
    run: Run, progress: Progress | None = None, alone: bool = False
) -> list[Measured]:
    """`alone` keeps the work in this thread."""
    training, dimensions = run.training, run.training.data.shape[1]
    most = max(min(_ROWS, _VALUES // dimensions), _ROWS_A_UNIT * training.model.units)
    sample = training.feed.sample(most)

    def measure(step: int) -> Measured:
        feed = training.feed if step == run.steps else sample
        metrics = run.metrics if step == run.steps else run.metrics_at(step, feed)
        errors = metrics.quantization_error, metrics.topographic_error
        units = metrics.nearest.first.astype(np.uint16)
        return Measured(*errors, metrics.pieces, metrics.wins, feed.rows_at(step), units)

    is_small = training.size <= 600  # then threads only get in each other's way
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
