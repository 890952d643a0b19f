import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import somviz

decimals = st.lists(st.integers(0, 10**6).map(lambda n: n / 1000), min_size=1, max_size=12)


def test_the_notes_hamming_example():
    patterns = [[1, 1, 1], [-1, -1, -1], [1, -1, 1]]
    assert somviz.hamming(patterns, [-1, 1, 1]).tolist() == [-1, -2, -2]


@given(st.integers(1, 9), st.integers(1, 40))
def test_hamming_outputs_are_minus_the_bit_distance(count, bits):
    x, *patterns = np.random.default_rng([count, bits]).choice([-1, 1], (count + 1, bits))
    assert somviz.hamming(patterns, x).tolist() == [-np.sum(p != x) for p in patterns]


@pytest.mark.parametrize(
    ("values", "epsilon", "rounds", "first", "final"),
    [
        ([1, 2, 5, 4, 3], 0.2, 5, [0, 0, 3, 1.8, 0.6], 2.1658),
        ([1, 2, 5, 4.5, 4.7], 0.2, 7, [0, 0, 2.56, 1.96, 2.2], 0.9091),
        ([1, 2, 5, 4, 3], 0.1, 10, [0, 0.7, 4, 2.9, 1.8], 2.4512),
    ],
)
def test_the_notes_maxnet_examples(values, epsilon, rounds, first, final):
    contest = somviz.maxnet(values, epsilon)
    assert (contest.winner, len(contest.rounds)) == (2, rounds)
    assert_allclose(contest.rounds[[0, -1]], [first, [0, 0, final, 0, 0]], rtol=0, atol=5e-5)


def test_too_much_inhibition_leaves_no_winner():
    contest = somviz.maxnet([1, 2, 5, 4, 3], 0.5)
    assert (contest.rounds.tolist(), contest.winner, contest.tied) == ([[0] * 5], None, ())


def test_a_tie_stops_once_only_the_tied_are_left():
    contest = somviz.maxnet([5, 1, 5], 0.2)
    assert (contest.rounds.round(9).tolist(), contest.winner) == ([[3.8, 0, 3.8]], None)
    assert contest.tied == (0, 2)


def test_theta_scales_a_units_own_activation():
    assert somviz.maxnet([4, 1], 0.5, theta=1.5).rounds.tolist() == [[5.5, 0]]


def test_what_is_zero_on_paper_takes_no_extra_round():
    assert len(somviz.maxnet([0.07, 0.7], 0.1).rounds) == 1


@given(decimals, st.floats(0.1, 1))
def test_maxnet_picks_a_single_largest_value(values, share):
    contest = somviz.maxnet(values, share / len(values))
    is_single = values.count(max(values)) == 1 and max(values) > 0
    assert contest.winner == (np.argmax(values) if is_single else None)


@given(decimals | st.lists(st.sampled_from([0, 0.3, 0.30001, 7]), min_size=1, max_size=6))
def test_the_four_ways_agree(distances):
    winners = [race.winner for race in somviz.find_winner(distances).values()]
    assert winners == [np.argmin(distances)] * 4


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: somviz.hamming([[1, 1], [0, 1]], [1, 1]),
            "patterns: the 2nd row's 1st value is 0",
        ),
        (lambda: somviz.hamming([[1, 1]], [1, 0.5]), "x: the 2nd value is 0.5, but a bit"),
        (lambda: somviz.hamming([[1, 1]], [1, 1, 1]), "patterns has 2 columns, but x has 3"),
        (lambda: somviz.maxnet([1, -2], 0.1), "values: the 2nd value is -2"),
        (lambda: somviz.maxnet([[1, 2], [3, 4]], 0.1), "one row"),
        (lambda: somviz.maxnet([1, 2], 0), "epsilon should be a number above 0"),
        (lambda: somviz.maxnet([1, 2], 1e-9), "not settled after 10,000 rounds"),
        (lambda: somviz.maxnet([1, 2], 0.1, theta=1e90), "theta nearer to 1"),
        (lambda: somviz.find_winner([2e-20, 1e-20, 1]), "too close"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
