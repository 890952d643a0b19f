"""Online training beside sparse-som, the fastest library that we found, and MiniSom."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from minisom import MiniSom
from scipy.sparse import csr_matrix
from sparse_som import Som, cooling, topology

import somviz
from benchmarks.timing import Row, best_times, error_of, timed
from somviz.arrays import Floats

_SEEDS, _MINISOM_STEPS = 5, 5000


class Workload(NamedTuple):
    rows: int
    columns: int
    dimensions: int
    steps: int


_WORKLOADS = [
    Workload(10, 10, 2, 51_000),
    Workload(1, 100, 2, 51_000),
    Workload(30, 30, 2, 451_000),
    Workload(20, 20, 64, 50_000),
    Workload(7, 23, 3, 80_000),
    Workload(60, 60, 2, 172_000),
    Workload(12, 12, 300, 20_000),
]


def compare(workload: Workload, seed: int) -> Floats:
    """Seconds for somviz, sparse-som and MiniSom, and our error against the second's."""
    rows, columns, dimensions, steps = workload
    random = np.random.default_rng(seed)
    data = random.random((max(2000, 10 * rows * columns), dimensions))
    start = random.random((rows * columns, dimensions))
    ordering = max(2000, 20 * rows * columns)
    phases = [{"steps": ordering}, {"steps": steps - ordering}]
    settings = {"seed": seed, "model.lattice.shape": [rows, columns], "model.phases": phases}
    experiment = somviz.change(somviz.Experiment(), settings)
    sparse = csr_matrix(data.astype(np.float32))

    def ours() -> Floats:
        return somviz.train(experiment, data=data, weights=start, frames=0).weights

    def sparse_som() -> Floats:
        peer = Som(rows, columns, dimensions, topology.CIRC)
        peer.codebook = start.reshape(rows, columns, dimensions).copy()
        falling = {"rcool": cooling.EXPONENTIAL, "acool": cooling.EXPONENTIAL}
        for length, rate, radius in experiment.model.fitted_phases():
            reach = {"r0": 2 * radius.start, "rN": 2 * radius.end, "std": 0.5}
            peer.train(sparse, length, a0=rate.start, aN=rate.end, **reach, **falling)
        return peer.codebook.reshape(-1, dimensions).copy()  # the view dies with the peer

    def minisom() -> Floats:
        peer = MiniSom(rows, columns, dimensions, random_seed=seed)
        peer.train(data, _MINISOM_STEPS, random_order=True)  # its steps all cost the same
        return peer.get_weights()

    (own, weights), (theirs, codebook) = best_times(ours, sparse_som)
    slow = timed(minisom)[0] * steps / _MINISOM_STEPS
    return np.array([own, theirs, slow, error_of(weights, data) / error_of(codebook, data) - 1])


def rows() -> Iterator[Row]:
    yield "µs a step", "somviz", "sparse-som", "MiniSom", "× sparse-som", "× MiniSom", "error"
    for workload in _WORKLOADS:
        *seconds, gap = np.median([compare(workload, seed) for seed in range(_SEEDS)], axis=0)
        ours, sparse, mini = 1e6 * np.array(seconds) / workload.steps
        name = "{}×{}, {}-D, {:,} steps".format(*workload)
        yield name, ours, sparse, mini, sparse / ours, mini / ours, f"{gap:+.1%}"
