import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from tests.experiments import STARTS, any_experiment, som, steady


@given(any_experiment(), st.floats(0, 1))
def test_any_step_replays_exactly_with_or_without_frames(experiment, share):
    bare, recorded = (somviz.train(experiment, frames=frames) for frames in (0, 1000))
    step = round(share * bare.steps)
    assert_array_equal(bare.winners, recorded.winners)
    assert_array_equal(bare.weights_at(step), recorded.weights_at(step))
    assert np.isfinite(bare.weights).all()
    assert all(x is None or np.isfinite(x) for x in bare.metrics.as_dict().values())


def test_another_seed_gives_another_run():
    assert not np.allclose(somviz.train(som(seed=1)).weights, somviz.train(som(seed=2)).weights)


def test_scaled_data_gives_weights_in_its_own_units():
    data, stretch = np.random.default_rng(5).random((300, 2)), np.array([1000, 1])
    experiment = som(data={"scaling": "standard"})
    small, large = (somviz.train(experiment, data=rows) for rows in (data, data * stretch))
    assert_allclose(large.weights, small.weights * stretch)
    assert_array_equal(large.nearest(data * stretch), small.nearest(data))
    assert large.metrics.quantization_error == pytest.approx(small.metrics.quantization_error)


@pytest.mark.parametrize("scaling", ["none", "standard", "range"])
@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("data", [[[1, 2]], [[1], [2], [4]], [[1, 7], [2, 7], [3, 7]]], ids=str)
def test_one_row_one_column_or_a_constant_column_gives_a_finite_map(data, start, scaling):
    run = somviz.train(som([3, 2], start=start, data={"scaling": scaling}), data=data)
    assert np.isfinite(run.weights).all()
    assert run.metrics.quantization_error < 0.5


def test_an_exception_from_progress_cancels_the_run():
    heard = []

    def impatient(done):
        heard.append(done)
        if done > 0.2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        somviz.train(som([30, 30]), frames=0, progress=impatient)
    assert heard == sorted(heard)
    assert heard[-1] < 0.3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"data": []}, "data is empty"),
        ({"data": [[1, 2], [3]]}, "data must be equally long rows"),
        ({"data": [[1, 2], [3, np.inf]]}, "data: the 2nd row's 2nd value is inf"),
        ({"data": [["a", "b"]]}, "real numbers"),
        ({"weights": [[1, 2]]}, "weights has 1 rows, but the lattice has 100"),
        ({"weights": np.ones((100, 3))}, "weights has 3 columns, but the data has 2"),
        ({"frames": -1}, "frames should be"),
        ({"data": np.ones((2, 5000))}, "the limit is 10,000,000,000"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        somviz.train(**arguments)


def test_a_step_beyond_the_run_is_refused():
    with pytest.raises(ValueError, match="from 0 to 10, not 11"):
        somviz.train(som(phases=steady(10))).weights_at(11)
