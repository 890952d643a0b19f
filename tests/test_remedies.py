import numpy as np
import pytest
from numpy.testing import assert_allclose

import somviz
from somviz.training import Training
from tests.experiments import som, steady

CLUSTERS = {"name": "clusters"}


@pytest.mark.parametrize(("center", "point"), [("mean", 20), ("origin", 0)])
def test_sprouting_grows_the_data_over_60_percent_of_the_steps(center, point):
    experiment = som(data={"order": "given"}, phases=steady(100), sprouting={"center": center})
    inputs = Training(experiment, [30, 10]).feed.inputs(range(100)).ravel()
    assert_allclose(inputs[[0, 30, 60, 98]], point + np.array([0.01, 0.505, 1, 1]) * (30 - point))


def test_noise_starts_at_the_longest_side_and_fades_by_60_percent_of_the_steps():
    experiment = som(data={"order": "given"}, phases=steady(10_000), noise={})
    data = np.array([[0, 0], [4, 1]])
    noise = Training(experiment, data).feed.inputs(range(10_000)) - np.tile(data, (5000, 1))
    shares = noise[:6000] / np.linspace(4, 0, 6001)[:-1, None]
    assert_allclose(np.quantile(shares, [0, 0.25, 0.5, 1]), [-1, -0.5, 0, 1], atol=0.03)
    assert not noise[6000:].any()


def test_an_unset_conscience_fits_the_map_and_the_data():
    training = Training(som([25], conscience={}), [[0, 0], [1000, 3]])
    rule = training.model.rule(training.feed)
    assert (rule.beta, rule.gamma) == (0.02 / 25, 2 * 25 * 1000)


def test_conscience_leaves_fewer_dead_units_on_the_clusters():
    def dead(seed, conscience):
        experiment = som(seed=seed, data=CLUSTERS, conscience=conscience)
        return somviz.train(experiment, frames=0).metrics.dead_units

    assert sum(dead(seed, {}) < dead(seed, None) for seed in range(20)) >= 19
