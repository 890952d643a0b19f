import numpy as np
import pytest
from minisom import MiniSom
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from tests import reference
from tests.experiments import DECAYS, DISTANCES, NEIGHBORHOODS, som, steady

LATTICES = {
    "chain": {"shape": [23]},
    "ring": {"shape": [16], "wrap": [True]},
    "sheet": {"shape": [5, 7]},
    "cylinder": {"shape": [4, 6], "wrap": [False, True]},
    "torus": {"shape": [5, 6], "wrap": [True, True]},
    "hex": {"shape": [5, 4], "cells": "hex"},
    "hex torus": {"shape": [6, 5], "cells": "hex", "wrap": [True, True]},
    "block": {"shape": [3, 4, 2]},
    "large sheet": {"shape": [13, 21]},
    "tall sheet": {"shape": [29, 16]},
    "long ring": {"shape": [90], "wrap": [True]},
    "tall torus": {"shape": [24, 5], "cells": "hex", "wrap": [True, True]},
}
GIVEN = {"order": "given"}


def phases(decay="exponential", steps=250):
    """A bubble over the whole lattice would merge its units, and leave rounding to pick winners."""

    def falling(start, end):
        return {"decay": decay, "start": start, "end": end}

    return [
        {"steps": steps, "rate": falling(0.5, 0.05), "radius": falling(2.6, 1.1)},
        {"steps": 2 * steps, "rate": falling(0.05, 0.01), "radius": falling(1.1, 0.3)},
    ]


def assert_follows_the_textbook(experiment, dimensions=3):
    random, model = np.random.default_rng(1), experiment.model
    data = random.normal(size=(97, dimensions))
    run = somviz.train(experiment, data=data)
    inputs = np.resize(run.training.data, (run.steps, dimensions))
    if model.sprouting or model.noise:  # test_remedies.py checks how they change the inputs
        inputs = run.training.feed.inputs(range(run.steps))
    winners, weights = reference.train(model, inputs, run.weights_at(0))
    assert_array_equal(run.winners, winners)
    assert_allclose(run.weights, weights, rtol=0, atol=1e-9)


@pytest.mark.parametrize("neighborhood", NEIGHBORHOODS)
@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize("lattice", LATTICES)
def test_every_lattice_learns_as_a_plain_loop_does(lattice, distance, neighborhood):
    rule = {"distance": distance, "neighborhood": neighborhood}
    assert_follows_the_textbook(som(**LATTICES[lattice], **rule, data=GIVEN, phases=phases()))


@pytest.mark.parametrize("neighborhood", ["gaussian", "none"])
@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize(
    "remedy",
    [
        {"conscience": {"counts": "chosen", "beta": 0.01, "gamma": 30}},
        {"conscience": {"counts": "nearest", "beta": 0.01, "gamma": 30}},
        {"sprouting": {}},
        {"noise": {}},
        {"normalize": True},
    ],
    ids=str,
)
def test_every_remedy_learns_as_a_plain_loop_does(remedy, distance, neighborhood):
    rule = {"distance": distance, "neighborhood": neighborhood}
    assert_follows_the_textbook(som([4, 5], **remedy, **rule, data=GIVEN, phases=phases()))


@pytest.mark.parametrize("decay", DECAYS)
def test_every_decay_learns_as_a_plain_loop_does(decay):
    assert_follows_the_textbook(som([4, 5], data=GIVEN, phases=phases(decay)))


@pytest.mark.parametrize("dimensions", [1, 2, 4, 65])
def test_any_number_of_dimensions_learns_as_a_plain_loop_does(dimensions):
    assert_follows_the_textbook(som([4, 5], data=GIVEN, phases=phases()), dimensions)


def test_a_long_run_does_not_drift_from_a_plain_loop():
    assert_follows_the_textbook(som(data=GIVEN, phases=phases(steps=17_000)), dimensions=2)


@pytest.mark.parametrize("shape", [(6, 9), (1, 30)])
def test_weights_agree_with_minisom(shape):
    data = np.random.default_rng(2).random((200, 3))
    peer = MiniSom(*shape, 3, sigma=3, learning_rate=0.5, random_seed=0)
    start = peer.get_weights().reshape(-1, 3).copy()
    peer.train(data, 3000)
    # MiniSom divides both by 1 + 2u, which is an inverse decay to a third.
    rate, radius = ({"decay": "inverse", "start": x, "end": x / 3} for x in (0.5, 3))
    experiment = som(shape, data=GIVEN, phases=[{"steps": 3000, "rate": rate, "radius": radius}])
    ours = somviz.train(experiment, data=data, weights=start).weights
    assert_allclose(ours, peer.get_weights().reshape(-1, 3), rtol=0, atol=1e-9)


def test_a_neighbor_on_the_lattice_moves_and_a_neighbor_in_space_does_not():
    experiment = som([3], neighborhood="bubble", phases=steady(1))
    run = somviz.train(experiment, data=[[0]], weights=[[0], [10], [1]])
    assert run.weights.ravel().tolist() == [0, 5, 1]


@pytest.mark.parametrize(("distance", "winner"), [("euclidean", 1), ("manhattan", 0)])
def test_the_distance_decides_the_winner(distance, winner):
    experiment = som([2], distance=distance, phases=steady(1, rate=0))
    run = somviz.train(experiment, data=[[0, 0]], weights=[[3, 0], [2, 2]])
    assert run.winners[0] == run.nearest([[0, 0]])[0] == run.metrics.wins.argmax() == winner


def test_a_tie_goes_to_the_lowest_index():
    weights = np.full((300, 1), 9.0)
    weights[[140, 141, 290]] = [[1], [-1], [1]]
    run = somviz.train(som([300], phases=steady(1, rate=0)), data=[[0]], weights=weights)
    assert run.winners[0] == run.nearest([[0]])[0] == 140


def test_the_last_bit_of_a_distance_counts():
    weights = [[1 + 1e-15], [1.0]]
    assert somviz.train(som([2], phases=steady(1)), data=[[0]], weights=weights).winners[0] == 1


def test_integer_arrays_learn_fractions_and_stay_unchanged():
    data, weights = np.array([[1]]), np.array([[0]])
    run = somviz.train(som([1], phases=steady(1)), data=data, weights=weights)
    assert run.weights[0, 0] == run.metrics.quantization_error == 0.5
    assert (data[0, 0], weights[0, 0]) == (1, 0)


def test_a_step_is_one_update_however_many_rows_there_are():
    experiment = som([1], phases=steady(100, rate=0.01))
    run = somviz.train(experiment, data=np.ones((150, 1)), weights=[[0]])
    assert run.weights[0, 0] == pytest.approx(1 - 0.99**100)
