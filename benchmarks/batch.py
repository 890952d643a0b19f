"""Ten batch passes beside python-som and xpysom, and k-means beside scikit-learn."""

import warnings
from collections.abc import Callable, Iterator

import numpy as np
from python_som import SOM
from sklearn.cluster import KMeans
from xpysom import XPySom

import somviz
from benchmarks.timing import Row, best_times, error_of
from somviz.arrays import Floats

_PASSES, _WIDE, _NARROW = 10, 15.0, 1.0
# Rows and columns of the lattice, then of the data.
_WORKLOADS = ((30, 30, 100_000, 2), (30, 30, 20_000, 64), (7, 23, 5000, 3), (7, 23, 5000, 300))

Learners = dict[str, Callable[[], Floats]]


def _batch_soms(shape: tuple[int, int], data: Floats, start: Floats) -> Learners:
    """All have the same start, the same Gaussian and the same radius in each pass."""
    phases = [{"steps": _PASSES, "radius": {"start": _WIDE, "end": _NARROW}}]
    settings = {"model.kind": "batch_som", "model.lattice.shape": shape, "model.phases": phases}
    experiment = somviz.change(somviz.Experiment(), settings)

    def radius(first: float, step: int, steps: int) -> float:
        return first * (_NARROW / first) ** (step / steps)

    def python_som() -> Floats:
        peer = SOM(
            *shape, data.shape[1], neighborhood_radius=_WIDE, neighborhood_radius_decay=radius
        )
        peer._weights = start.reshape(*shape, -1).copy()
        peer._train_batch(data, _PASSES, verbose=False)  # `train` would also measure its error
        return peer.get_weights().reshape(start.shape)

    def xpysom() -> Floats:
        warnings.filterwarnings("ignore", "Warning: sigma is too high")
        peer = XPySom(*shape, data.shape[1], sigma=_WIDE, sigmaN=_NARROW, std_coeff=1, xp=np)
        peer._weights = start.reshape(*shape, -1).copy()
        peer.train(data, _PASSES)
        return peer.get_weights().reshape(start.shape)

    return {
        "somviz": lambda: somviz.train(experiment, data=data, weights=start, frames=0).weights,
        "python-som": python_som,
        "xpysom": xpysom,
    }


def _kmeans(data: Floats, start: Floats) -> Learners:
    settings = {"model.kind": "kmeans", "model.units": len(start), "model.phases.0.steps": _PASSES}
    experiment = somviz.change(somviz.Experiment(), settings)
    peer = KMeans(len(start), init=start, n_init=1, max_iter=_PASSES, tol=0)
    return {
        "somviz": lambda: somviz.train(experiment, data=data, weights=start, frames=0).weights,
        "scikit-learn": lambda: peer.fit(data).cluster_centers_,
    }


def rows() -> Iterator[Row]:
    yield "ten passes", "somviz", "peer", "its time", "× as fast", "error"
    for height, width, count, dimensions in _WORKLOADS:
        data = np.random.default_rng(0).random((count, dimensions))
        start = data[: height * width]
        for name, learners in (
            (f"batch SOM, {height}×{width}", _batch_soms((height, width), data, start)),
            (f"k-means, {len(start)} units", _kmeans(data, start)),
        ):
            (ours, weights), *peers = best_times(*learners.values())
            for peer, (seconds, theirs) in zip(list(learners)[1:], peers, strict=True):
                gap = error_of(weights, data) / error_of(theirs, data) - 1
                workload = f"{name}, {count:,} × {dimensions}"
                yield (
                    workload,
                    f"{ours:.3f} s",
                    peer,
                    f"{seconds:.3f} s",
                    seconds / ours,
                    f"{gap:+.2%}",
                )
