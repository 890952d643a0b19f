import numpy as np
import pytest
from numpy.testing import assert_allclose

import somviz
from somviz.data.typed import read_rows
from somviz.examples import COMPETITIVE
from somviz.practice import questions
from tests import reference
from tests.experiments import DISTANCES, NEIGHBORHOODS, som, steady


def worked(name, **changes):
    example = COMPETITIVE[name] | changes
    tables = {name: read_rows(example[name], name) for name in ("inputs", "weights")}
    return somviz.compete(**example | tables)


def assert_to_four_decimals(actual, printed):
    assert_allclose(actual, printed, rtol=0, atol=5e-5)


def test_example_a():
    trace = worked("A")
    assert trace.winners[:6] == [0, 2, 1, 1, 1, 1]
    least = [step.distances.min() for step in trace.steps[:6]]
    assert_to_four_decimals(least, [0.4077, 0.4959, 0.8655, 0.2762, 0.2511, 0.8292])
    one_pass = [[0.07, 0.875, 0.855], [0.2369, 0.2569, 0.2231], [0.865, 0.905, 0.685]]
    two_passes = [[0.035, 0.9375, 0.9275], [0.1898, 0.2411, 0.2139], [0.9325, 0.9525, 0.5925]]
    assert_to_four_decimals([trace.steps[5].after, trace.weights], [one_pass, two_passes])
    assert trace.clusters.tolist() == [[0, 2, 1, 1, 1, 1]] * 2


def test_example_b_leaves_a_dead_unit():
    trace = worked("B")
    final = [[1.0667, 0.9667, 0.7333], [1.2, 1, 1.2], [0.9133, 0.98, 1.02]]
    assert_to_four_decimals(trace.weights, final)
    assert (trace.clusters[-1].tolist(), trace.dead_units) == ([2, 2, 0, 2, 2, 0], [1])


def test_example_c_opens_with_a_tie_and_leaves_none():
    trace = worked("C")
    final = [[0.8333, 0.9, 0.8333], [0.9333, 1, 1.0667], [1.0667, 0.9667, 0.7333]]
    assert_to_four_decimals(trace.weights, final)
    assert (trace.clusters[-1].tolist(), trace.dead_units) == ([0, 0, 2, 1, 1, 2], [])
    assert trace.steps[0].distances[0] == pytest.approx(trace.steps[0].distances[2])


@pytest.mark.parametrize("distance", ["euclidean", "manhattan"])
def test_a_tie_on_paper_goes_to_the_lowest_index_whatever_binary_makes_of_it(distance):
    assert abs(0.3 - 0.1) < abs(0.3 - 0.5)
    assert somviz.compete([[0.3]], [[0.5], [0.1]], distance=distance).winners == [0]


@pytest.mark.parametrize("neighborhood", NEIGHBORHOODS)
@pytest.mark.parametrize("distance", DISTANCES)
def test_a_chain_learns_as_a_plain_loop_does(distance, neighborhood):
    inputs, start = np.random.default_rng(6).normal(size=(2, 5, 3))
    rule = {"distance": distance, "neighborhood": neighborhood}
    trace = somviz.compete(inputs, start, rate=0.6, rate_factor=0.5, passes=2, **rule)
    model = som([5], phases=steady(5, 0.6) + steady(5, 0.3), **rule).model
    winners, weights = reference.train(model, [*inputs, *inputs], start)
    assert trace.winners == winners.tolist()
    assert_allclose(trace.weights, weights)


def test_at_length_1_the_nearest_unit_has_the_largest_dot_product():
    for step in worked("A", normalize=True, inputs="0 1 1\n1 1 .5\n3 2 2").steps:
        assert_allclose(step.distances**2, 2 - 2 * step.before @ step.x)
        assert step.winner == np.argmax(step.before @ step.x)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"distance": "cosine"}, "inputs: the 6th row is a zero vector, but the cosine"),
        ({"weights": "1 2"}, "weights has 2 columns"),
        ({"rate": 2}, "rate: should be less than or equal to 1"),
        ({"passes": 10**6}, "reduce passes"),
    ],
)
def test_bad_input_is_named(changes, message):
    with pytest.raises(ValueError, match=message):
        worked("A", **changes)


def test_practice_accepts_the_notes_two_decimals_and_recognizes_squares():
    distances, winner, weights, *rest = questions(worked("A"))
    assert distances.mark("0.40, 1.27, 0.76") == winner.mark("1") == "right"
    assert distances.mark("0.17, 1.62, 0.59") == "squared"
    assert winner.mark("2") == weights.mark("0.07, 0.875, 0.9") == "wrong"
    assert len(rest) == 2 * (6 * 3 + 1) - 3
    with pytest.raises(ValueError, match="length of 2, not 3"):
        weights.mark("1, 2")
