import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from somviz.training import Training
from tests.experiments import som

DATA = np.random.default_rng(4).uniform([10, -2], [20, 2], (500, 2))


def start_of(name, shape=(20, 20), data=DATA, **settings):
    return Training(som(shape, start=name, **settings), data).start.weights.T


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("random", [10, -2], [20, 2]),
        ("wide", [0, -6], [30, 6]),
        ("center", [15, 0], [15, 0]),
        ("corner", [10, -2], [10, -2]),
    ],
)
def test_a_start_fills_its_box(name, low, high):
    weights = start_of(name)
    assert_allclose([weights.min(axis=0), weights.max(axis=0)], [low, high], atol=0.4)


def test_samples_start_on_different_inputs():
    chosen = set(map(tuple, start_of("samples")))
    assert len(chosen) == 400
    assert chosen <= set(map(tuple, DATA))


@pytest.mark.parametrize("shape", [(3, 7), (7, 3)])
def test_pca_lays_the_long_axis_along_the_data(shape):
    offsets = np.array([[3, 6, 6], [2, 1, -2]])
    sheet = start_of("pca", shape, np.r_[offsets, -offsets] + [10, 20, 30]).reshape(*shape, 3)
    assert_allclose(sheet.mean(axis=(0, 1)), [10, 20, 30])
    along = np.diff(sheet, axis=np.argmax(shape))[0, 0]
    assert_allclose(3 * along / np.linalg.norm(along), [1, 2, 2])


def test_given_weights_come_before_sprouting_and_that_before_the_start():
    assert_allclose(start_of("wide", [2], sprouting={}), [DATA.mean(axis=0)] * 2)
    assert_array_equal(start_of([[1, 2], [3, 4]], [2], sprouting={}), [[1, 2], [3, 4]])


def test_shuffled_shows_each_row_once_a_pass_in_a_new_order():
    passes = Training(som(data={"order": "shuffled"}), np.arange(30)).feed.inputs(range(90))
    passes = passes.reshape(3, 30)
    assert_array_equal(np.sort(passes), [np.arange(30)] * 3)
    assert len(np.unique(passes, axis=0)) == 3


def test_changing_one_setting_disturbs_no_other_random_choice():
    plain, wide, noisy = Training(som()), Training(som(start="wide")), Training(som(noise={}))
    assert_array_equal(plain.feed.inputs(range(99)), wide.feed.inputs(range(99)))
    assert_array_equal(plain.start.weights, noisy.start.weights)
    assert_array_equal(
        plain.feed.inputs(range(40_000, 40_099)), noisy.feed.inputs(range(40_000, 40_099))
    )
