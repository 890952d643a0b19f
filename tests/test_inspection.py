import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from tests import reference
from tests.experiments import any_experiment, som


@given(any_experiment(["som"], events=False), st.floats(0, 0.999))
def test_an_inspected_steps_numbers_lead_to_the_runs_next_weights(experiment, share):
    run, model = somviz.train(experiment, frames=7), experiment.model
    assume(run.steps)
    n = int(share * run.steps)
    step = run.inspect(n)
    assert step.winner == run.winners[n]
    assert_array_equal(run.training.scaling.undo(step.after), run.weights_at(n + 1))

    assert step.scores[step.winner] == pytest.approx(step.scores.min(), abs=1e-12)
    d = reference.lattice_distances(**model.lattice.model_dump())[step.winner]
    assert_allclose(step.h, reference.neighborhood(model.neighborhood, d, step.radius), atol=1e-11)
    moved = step.before + step.rate * step.h[:, None] * (step.x - step.before)
    lengths = np.linalg.norm(moved, axis=1, keepdims=True) if model.normalize else 1
    assert_allclose(step.after * lengths, moved, atol=1e-9)


@pytest.mark.parametrize("counts", ["chosen", "nearest"])
def test_a_conscience_sometimes_overrules_the_nearest_unit(counts):
    run = somviz.train(som([5], data={"name": "clusters"}, conscience={"counts": counts}))
    steps = [run.inspect(n) for n in range(300, 340)]
    assert any(step.nearest != step.winner for step in steps)
    for step in steps:
        assert_allclose(step.distances, reference.distances("euclidean", step.x, step.before))
        assert step.winner == np.argmin(step.distances - step.biases)


def test_no_step_follows_the_last():
    with pytest.raises(ValueError, match="below 52000"):
        somviz.train().inspect(52_000)
