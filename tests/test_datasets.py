import numpy as np
import pytest
from numpy.testing import assert_allclose

from somviz.data.datasets import DATASETS
from somviz.streams import Purpose, Stream


def draw(name, count=20_000):
    return DATASETS[name].table(Stream(0, Purpose.DATA), count).values


@pytest.mark.parametrize(
    "name", [name for name in DATASETS if not DATASETS[name].is_fixed and name != "colors"]
)
def test_a_shape_has_the_points_asked_for_around_the_unit_square(name):
    assert (len(draw(name, 1)), len(draw(name))) == (1, 20_000)
    assert abs(draw(name) - 0.5).max() < 0.6


def test_the_clusters_hold_70_20_and_10_percent():
    gaps = draw("clusters")[:, None] - [[0.2, 0.2], [0.8, 0.25], [0.5, 0.8]]
    cluster = np.linalg.norm(gaps, axis=2).argmin(axis=1)
    assert_allclose(np.bincount(cluster) / 20_000, [0.7, 0.2, 0.1], atol=0.01)
    assert gaps[cluster == 0, 0].std() == pytest.approx(0.04, abs=0.001)


def test_the_left_of_two_densities_is_four_times_as_dense():
    assert np.mean(draw("two_densities")[:, 0] < 0.5) == pytest.approx(0.8, abs=0.01)


def test_iris_petals_are_the_published_ones():
    assert draw("iris_petals").shape == (150, 2)
    assert_allclose(draw("iris_petals").mean(axis=0), [3.758, 1.199], atol=0.001)
