"""Short ways to write an experiment, and a Hypothesis strategy for any small one."""

from hypothesis import strategies as st

import somviz
from somviz.data.datasets import DATASETS

DISTANCES = ["euclidean", "manhattan", "cosine"]
NEIGHBORHOODS = ["gaussian", "bubble", "triangle", "none"]
DECAYS = ["constant", "linear", "exponential", "inverse", "stairs"]
STARTS = ["random", "wide", "samples", "center", "corner", "pca"]


def som(shape=(10, 10), *, seed=0, data=None, cells="square", wrap=None, **model):
    lattice = {"shape": shape, "cells": cells, "wrap": wrap}
    return somviz.Experiment(seed=seed, data=data, model={"lattice": lattice, **model})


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
def any_experiment(draw):
    shape = draw(st.lists(st.integers(1, 5), min_size=1, max_size=3))
    wrap = [draw(st.booleans()) for _ in shape]
    may_be_hex = len(shape) == 2 and not (wrap[0] and shape[0] % 2)
    phase = {"steps": st.integers(0, 200), "rate": _schedules(1), "radius": _schedules(6)}
    data = {
        "name": st.sampled_from(list(DATASETS)),
        "points": st.integers(2, 200),
        "scaling": st.sampled_from(["auto", "none", "standard", "unit_length"]),
        "order": st.sampled_from(["random", "shuffled", "given"]),
    }
    optional = {
        "distance": st.sampled_from(DISTANCES),
        "neighborhood": st.sampled_from(NEIGHBORHOODS),
        "start": st.sampled_from(STARTS),
        "normalize": st.booleans(),
        "tolerance": st.floats(0, 0.5),
        "conscience": st.sampled_from([{}, {"counts": "nearest"}, {"beta": 0.1, "gamma": 3}]),
        "sprouting": st.sampled_from([{}, {"center": "origin", "until": 0.3}]),
        "noise": st.sampled_from([{}, {"amplitude": 0.2}]),
    }
    phases = st.lists(st.fixed_dictionaries(phase), min_size=1, max_size=3)
    return som(
        shape,
        seed=draw(st.integers(0, 2**32 - 1)),
        data=draw(st.fixed_dictionaries(data)),
        cells=draw(st.sampled_from(["square", "hex"])) if may_be_hex else "square",
        wrap=wrap,
        **draw(st.fixed_dictionaries({"phases": phases}, optional=optional)),
    )
