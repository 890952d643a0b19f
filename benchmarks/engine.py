"""Online training beside sparse-som, the fastest library that we found, and MiniSom."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

import numpy as np
from minisom import MiniSom
from scipy.sparse import csr_matrix
from sparse_som import Som, cooling, topology

import somviz
from somviz.arrays import Floats

_ROUNDS, _SEEDS, _MINISOM_STEPS = 3, 5, 5000


class Workload(NamedTuple):
    rows: int
    columns: int
    dimensions: int
    steps: int
    target: float | None = None  # times sparse-som's speed


WORKLOADS = [
    Workload(10, 10, 2, 51_000, 2),
    Workload(1, 100, 2, 51_000, 2.5),
    Workload(30, 30, 2, 451_000, 4),
    Workload(20, 20, 64, 50_000, 2),
    Workload(7, 23, 3, 80_000),
    Workload(60, 60, 2, 172_000),
    Workload(12, 12, 300, 20_000),
]


def compare(workload: Workload, seed: int) -> Floats:
    """Seconds for somviz, sparse-som and MiniSom, then the first two's quantization errors."""
    rows, columns, dimensions, steps, _ = workload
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

    def error(weights: Floats) -> float:
        untrained = somviz.change(experiment, {"model.phases": [{"steps": 0}]})
        return somviz.train(untrained, data=data, weights=weights).metrics.quantization_error

    seconds = np.min([[_time(ours), _time(sparse_som)] for _ in range(_ROUNDS)], axis=0)
    slow = _time(minisom) * steps / _MINISOM_STEPS
    return np.array([*seconds, slow, error(ours()), error(sparse_som())])


def _time(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def main() -> None:
    print("| workload | somviz | sparse-som | MiniSom | × sparse-som | × MiniSom | error |")
    print("|---|---|---|---|---|---|---|")
    for workload in WORKLOADS:
        medians = np.median([compare(workload, seed) for seed in range(_SEEDS)], axis=0)
        ours, sparse, mini = 1e6 * medians[:3] / workload.steps
        target = f" (target {workload.target})" if workload.target else ""
        print(
            "| {}×{}, {}-D, {:,} steps".format(*workload),
            f"| {ours:.2f} | {sparse:.2f} | {mini:.0f} | {sparse / ours:.1f}{target}",
            f"| {mini / ours:.0f} | {medians[3] / medians[4] - 1:+.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
