"""Short ways to write an experiment, and a Hypothesis strategy for any small one."""

import numpy as np
from hypothesis import strategies as st

import somviz
from somviz.data.datasets import DATASETS
from somviz.models.kinds import MODELS
from somviz.training import Training

DISTANCES = ["euclidean", "manhattan", "cosine"]
NEIGHBORHOODS = ["gaussian", "bubble", "triangle", "none"]
DECAYS = ["constant", "linear", "exponential", "inverse", "stairs"]
STARTS = ["random", "wide", "samples", "spread", "center", "corner", "pca"]


def som(shape=(10, 10), *, seed=0, data=None, cells="square", wrap=None, **model):
    lattice = {"shape": shape, "cells": cells, "wrap": wrap}
    return somviz.Experiment(seed=seed, data=data, model={"lattice": lattice, **model})


def model_of(kind, *, seed=0, data=None, **model):
    return somviz.Experiment(seed=seed, data=data, model={"kind": kind, **model})


def steady(steps, rate=0.5, radius=1):
    """One phase in which nothing decays."""
    hold = {"decay": "constant"}
    return [{"steps": steps, "rate": hold | {"start": rate}, "radius": hold | {"start": radius}}]


def untrained(weights, data, shape=None, **settings):
    experiment = som(shape or [len(weights)], phases=steady(0), **settings)
    return somviz.train(experiment, data=data, weights=weights)


def _schedules(most):
    number = st.none() | st.floats(0.001, most)
    return st.fixed_dictionaries(
        {"decay": st.sampled_from(DECAYS), "start": number, "end": number},
        optional={"stages": st.integers(2, 9), "per_pass": st.booleans()},
    )


@st.composite
def _lattices(draw):
    shape = draw(st.lists(st.integers(1, 5), min_size=1, max_size=3))
    wrap = [draw(st.booleans()) for _ in shape]
    may_be_hex = len(shape) == 2 and not (wrap[0] and shape[0] % 2)
    cells = draw(st.sampled_from(["square", "hex"])) if may_be_hex else "square"
    return {"shape": shape, "wrap": wrap, "cells": cells}


_ON_LATTICE = {"lattice": _lattices(), "neighborhood": st.sampled_from(NEIGHBORHOODS)}
_GAS = {"units": st.integers(2, 30), "max_age": st.integers(0, 20)}
_OWN = {
    "som": _ON_LATTICE
    | {
        "normalize": st.booleans(),
        "conscience": st.sampled_from([None, {}, {"counts": "nearest"}, {"beta": 0.1, "gamma": 3}]),
        "sprouting": st.sampled_from([None, {}, {"center": "origin", "until": 0.3}]),
        "noise": st.sampled_from([None, {}, {"amplitude": 0.2}]),
    },
    "batch_som": _ON_LATTICE,
    "kmeans": {"units": st.integers(1, 30)},
    "neural_gas": _GAS | {"links": st.booleans()},
    "growing_gas": _GAS
    | {
        "interval": st.integers(1, 30),
        "neighbor_rate": st.floats(0, 1),
        "fading": st.floats(0, 1),
        "utility": st.none() | st.fixed_dictionaries({"threshold": st.floats(0, 9)}),
    },
}


@st.composite
def any_experiment(draw, kinds=tuple(MODELS), events=True):
    kind = draw(st.sampled_from(kinds))
    schedules = {"rate": _schedules(1), "radius": _schedules(6)}
    steps = st.integers(0, 12 if MODELS[kind].is_batch else 200)
    phase = {"steps": steps} | {name: schedules[name] for name in MODELS[kind].schedules}
    data = {
        "name": st.sampled_from(list(DATASETS)),
        "points": st.integers(2, 200),
        "scaling": st.sampled_from(["auto", "none", "standard", "unit_length"]),
        "order": st.sampled_from(["random", "shuffled", "given"]),
        "motion": st.sampled_from(["still", "drift", "jump", "turn"]),
    }
    shared = {
        "distance": st.sampled_from(DISTANCES),
        "start": st.sampled_from(STARTS),
        "tolerance": st.floats(0, 0.5),
    }
    phases = st.lists(st.fixed_dictionaries(phase), min_size=1, max_size=3)
    experiment = model_of(
        kind,
        seed=draw(st.integers(0, 2**32 - 1)),
        data=draw(st.fixed_dictionaries(data)),
        **draw(st.fixed_dictionaries({"phases": phases} | _OWN[kind], optional=shared)),
    )
    return somviz.change(experiment, {"events": draw(_events(experiment, steps)) if events else []})


def _events(experiment, steps):
    """A removal takes the first row, unless the data has moved off it."""
    training = Training(experiment)
    place = st.just(training.scaling.undo(training.data[0]).tolist())
    kinds = {
        "move": {"unit": st.just(0), "place": place},
        "remove": {"reach": st.just(1e-9), "place": place},
    }
    if len(np.unique(training.data.round(6), axis=0)) < 5:
        del kinds["remove"]
    for name in experiment.model.schedules:
        kinds[name] = {"value": st.floats(0, 1), "hold": st.booleans()}
    events = (
        st.fixed_dictionaries({"step": steps, "kind": st.just(kind), **fields})
        for kind, fields in kinds.items()
    )
    return st.lists(st.one_of(*events), max_size=3)
