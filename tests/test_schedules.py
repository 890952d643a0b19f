import numpy as np
import pytest
from numpy.testing import assert_allclose

import somviz
from somviz.engine.schedules import Schedule, time_constant
from somviz.training import Training
from tests.experiments import som, steady


def test_a_time_constant_of_1000_steps_reaches_0_037():
    assert time_constant(Schedule("exponential", 0.1, 0.1 / np.e), 1000) == pytest.approx(1000)
    assert time_constant(Schedule("linear", 0.1, 0.01), 1000) is None


def test_the_default_phases_fit_the_lattice():
    ordering, tuning = som([30, 30]).model.fitted_phases()
    assert (ordering.steps, tuning.steps) == (18_000, 100_000)
    assert ordering.radius.start == pytest.approx(29 * np.sqrt(2) / 2)
    assert (*ordering.rate[1:3], *tuning.rate[1:3]) == (0.5, 0.05, 0.05, 0.01)
    assert (ordering.radius.end, *tuning.radius[1:3]) == (1, 1, 0.5)


def test_a_schedule_per_pass_holds_still_within_each_pass():
    rate = {"decay": "linear", "start": 0.8, "end": 0.2, "per_pass": True}
    training = Training(som(phases=[{"steps": 9, "rate": rate}]), data=[1, 2, 3])
    assert_allclose(training.schedules(np.arange(9.0))[0], np.repeat([0.8, 0.6, 0.4], 3))


def test_a_phase_without_steps_is_passed_over():
    with_gap = somviz.train(som(phases=[*steady(50), *steady(0, rate=1), *steady(50)]))
    assert_allclose(with_gap.weights, somviz.train(som(phases=steady(100))).weights)


def test_tolerance_ends_training_after_the_first_quiet_pass():
    # The unit halves its distance at each step, so the passes move it 0.75, 0.1875 and 0.047.
    run = somviz.train(som([1], phases=steady(100), tolerance=0.1), data=[1, 1], weights=[0])
    assert (run.steps, run.frames[-1], run.weights[0, 0]) == (6, 6, 1 - 0.5**6)
