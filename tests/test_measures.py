from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from somviz.engine.search import Search
from tests import reference
from tests.experiments import DISTANCES, som, untrained


@given(
    distance=st.sampled_from(DISTANCES),
    dimensions=st.sampled_from([2, 3, 9]),
    rows=st.integers(1, 700),
    units=st.integers(2, 300),
    spread=st.sampled_from([0.01, 1, 30]),
)
def test_the_pruned_search_finds_what_a_full_one_does(distance, dimensions, rows, units, spread):
    random = np.random.default_rng([rows, units])
    inputs = random.normal(size=(rows, dimensions))
    weights = spread * random.normal(size=(units, dimensions))
    all_pairs = reference.distances(distance, inputs[:, None], weights)
    nearest = Search(inputs, distance).nearest(weights)
    assert_array_equal(np.c_[nearest.first, nearest.second], all_pairs.argsort(axis=1)[:, :2])
    assert_allclose(nearest.distance, all_pairs.min(axis=1), atol=1e-12)


def test_quantization_error_is_a_distance_and_not_its_square():
    assert untrained([[5, 6, 7, 8]], [[1, 2, 3, 4]]).metrics.quantization_error == 8


def test_u_matrix_is_the_mean_distance_to_linked_units():
    assert untrained([0, 1, 2], [0]).u_matrix.tolist() == [1, 1, 1]
    assert untrained([0, 1, 2, 3], [0], wrap=[True]).u_matrix.tolist() == [2, 1, 1, 2]


def test_topographic_error_lets_wrapped_ends_and_diagonals_touch():
    weights, data = [0, 10, 20, 1], [0.4, 14]
    assert untrained(weights, data).metrics.topographic_error == 0.5
    assert untrained(weights, data, wrap=[True]).metrics.topographic_error == 0
    assert untrained(weights, data, [2, 2]).metrics.topographic_error == 0


def test_dead_units_and_entropy_follow_the_shares_of_wins():
    metrics = untrained([0, 1, 50, 60], [0, 0, 0, 1]).metrics
    assert metrics.dead_units == 2
    assert metrics.win_entropy == pytest.approx(0.811278 / 2)


def test_a_corner_pushed_through_its_cell_is_one_fold():
    weights = np.array(list(np.ndindex(3, 3)), dtype=float)
    assert untrained(weights[:, ::-1], weights, [3, 3]).metrics.folds == 0
    weights[0] = 0.8
    assert untrained(weights, weights, [3, 3]).metrics.folds == 1


@pytest.mark.parametrize("wrap", [False, True])
def test_a_chains_folds_are_its_crossings(wrap):
    weights = np.random.default_rng(3).random((40, 2))
    run = untrained(weights, weights, wrap=[wrap])
    crossings = 0
    for (a, b), (c, d) in combinations(weights[run.links], 2):
        shares = np.linalg.solve(np.c_[b - a, c - d], c - a)
        crossings += all((shares > 1e-9) & (shares < 1 - 1e-9))
    assert run.metrics.folds == crossings > 50


@pytest.mark.parametrize(
    "experiment",
    [som(wrap=[True, True]), som(wrap=[False, True]), som([3, 3, 3]), som(neighborhood="none")],
)
def test_a_map_that_cannot_lie_flat_has_no_count_of_folds(experiment):
    assert somviz.train(experiment).metrics.folds is None


def test_a_lone_unit_has_no_order_or_entropy():
    metrics = somviz.train(som([1])).metrics
    assert metrics.topographic_error is metrics.win_entropy is None
