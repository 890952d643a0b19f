"""Data that moves, and events that change a run midway."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from somviz.links import salvage
from somviz.outcome import is_twisted
from somviz.uses import rows_csv
from tests import reference
from tests.experiments import any_experiment, som, steady

CORNERS = [[0, 0], [4, 0], [4, 2], [0, 2]]


def with_events(experiment, *events):
    return somviz.change(experiment, {"events": list(events)})


@pytest.mark.parametrize(
    ("motion", "step", "first_corner"),
    [
        ("drift", 50, [2.2, 1.1]),
        ("drift", 100, [4.4, 2.2]),
        ("jump", 49, [0, 0]),
        ("jump", 50, [4.4, 2.2]),
        ("turn", 50, [3, -1]),
        ("turn", 100, [4, 2]),
    ],
)
def test_inputs_and_measures_follow_the_data_as_it_is_at_that_moment(motion, step, first_corner):
    data = {"rows": CORNERS, "motion": motion, "order": "given"}
    run = somviz.train(som([3], data=data, phases=steady(100)))
    assert_allclose(run.data_at(step)[0], first_corner, atol=1e-12)
    assert_allclose(run.inspect(step - 1).x, run.data_at(step - 1)[(step - 1) % 4])
    gaps = reference.distances("euclidean", run.data_at(step)[:, None], run.weights_at(step))
    assert run.metrics_at(step).quantization_error == pytest.approx(gaps.min(axis=1).mean())


def test_a_moved_unit_learns_on_from_its_new_place_in_the_datas_own_units():
    base = som([2], data={"rows": [[0], [8]], "order": "given", "scaling": "range"})
    base = somviz.change(base, {"model.phases": steady(4, radius=0), "model.start": [[0], [8]]})
    run = somviz.train(with_events(base, {"step": 3, "kind": "move", "unit": 1, "place": [12]}))
    assert [run.weights_at(n)[1, 0] for n in (2, 3, 4)] == [8, 12, 10]


def test_removed_rows_are_no_longer_learned_measured_or_exported():
    event = {"step": 2000, "kind": "remove", "place": [0.5, 0.5], "reach": 0.3}
    run = somviz.train(with_events(som(), event))
    outside = np.hypot(*(run.data - 0.5).T) > 0.3
    assert_array_equal(run.data_at(2000), run.data[outside])
    inside = np.hypot(*(run.training.feed.inputs(range(4000)) - 0.5).T) <= 0.3
    assert inside[:2000].sum() > 400
    assert not inside[2000:].any()
    assert [run.metrics_at(n).wins.sum() for n in (1999, 2000)] == [2000, outside.sum()]
    numbers = [int(line.split(b",")[0]) for line in rows_csv(run).splitlines()[1:]]
    assert_array_equal(numbers, np.flatnonzero(outside) + 1)


@pytest.mark.parametrize(("hold", "rates"), [(False, [0.1, 0.9, 0.3]), (True, [0.1, 0.9, 0.9])])
def test_a_new_rate_decays_to_the_schedules_end_unless_it_is_held(hold, rates):
    event = {"step": 40, "kind": "rate", "value": 0.9, "hold": hold}
    run = somviz.train(with_events(som(phases=steady(100, rate=0.1)), event))
    assert [run.inspect(n).rate for n in (39, 40, 70)] == pytest.approx(rates)


def test_a_wide_radius_at_the_very_end_draws_the_run_out_and_untwists_it():
    twisted = somviz.PRESETS["twisted"]
    run = somviz.train(with_events(twisted, {"step": 51_000, "kind": "radius", "value": 12}))
    assert run.steps == 51_000 + 51_000 // 4
    assert run.metrics_at(51_000).folds == 65
    assert not is_twisted(run)


@given(any_experiment(), st.floats(0, 1))
def test_a_further_event_changes_nothing_that_came_before_it(experiment, share):
    before = somviz.train(experiment, frames=0)
    step = round(share * before.steps)
    event = {"step": step, "kind": "move", "unit": 0, "place": before.data[0].tolist()}
    after = somviz.train(with_events(experiment, *experiment.model_dump()["events"], event))
    assert after.steps > step
    assert_array_equal(after.weights_at(step)[1:], before.weights_at(step)[1:])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("kind=move&@unit=100&@place=0,0", "events.0: moves a unit that a map of 100"),
        ("kind=move&@unit=9&@place=0,0&model.kind=growing_gas", "a map of 2 does not have"),
        ("kind=move&@unit=1&@place=0,0,0", "events.0.place has 3 columns"),
        ("kind=move&@unit=1", "events.0: a move event takes place and unit"),
        ("kind=remove&@place=0,0&@reach=9", "events.0: would remove all of the data"),
        ("kind=rate&@value=2", "a rate is at most 1"),
        ("kind=rate&@value=1&model.kind=kmeans", "kmeans has no rate"),
        ("kind=melt", "events.0.kind: should be 'move'"),
    ],
)
def test_an_impossible_event_is_named(link, message):
    with pytest.raises(ValueError, match=message):
        somviz.train(somviz.from_link(f"@step=5&@{link}".replace("@", "events.0.")))


def test_a_damaged_link_keeps_its_sound_events():
    event = [("events.0.step", "5"), ("events.0.kind", "rate"), ("events.0.value", "1")]
    assert len(salvage([("seed", "x"), *event]).events) == 1
