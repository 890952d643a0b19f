import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import KMeans

import somviz
from somviz.engine.ranking import rank
from somviz.engine.search import Search
from somviz.knobs import knobs_of, turn
from somviz.models.kinds import MODELS
from somviz.player.gallery import compare
from somviz.studies.comparison import READY, Comparison
from somviz.studies.parameter_map import ParameterMap
from tests import reference, reference_relatives
from tests.experiments import DISTANCES, NEIGHBORHOODS, model_of


def cloud(rows, columns, seed=0):
    return np.random.default_rng(seed).normal(size=(rows, columns))


@pytest.mark.parametrize(("columns", "units"), [(1, 4), (2, 25), (5, 8), (100, 50)])
@pytest.mark.parametrize("passes", [1, 3, 40])
def test_kmeans_equals_scikit_learns_lloyd_from_the_same_start(columns, units, passes):
    data = cloud(1500, columns)
    experiment = model_of("kmeans", units=units, phases=[{"steps": passes}])
    run = somviz.train(experiment, data=data, weights=data[:units])
    peer = KMeans(units, init=data[:units], n_init=1, max_iter=passes, tol=0).fit(data)
    assert_allclose(run.weights, peer.cluster_centers_, atol=1e-12)
    assert_array_equal(run.nearest(data), peer.labels_)
    assert run.winners is None


def test_a_kmeans_unit_that_wins_nothing_stays_put_and_a_tolerance_ends_the_passes():
    experiment = model_of("kmeans", units=3, tolerance=0)
    run = somviz.train(experiment, data=[0, 2, 10, 14], weights=[0, 9, 99])
    assert (run.weights.ravel().tolist(), run.steps) == ([1, 12, 99], 2)
    assert (run.metrics.topographic_error, run.u_matrix, run.links.shape) == (None, None, (0, 2))


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize("neighborhood", NEIGHBORHOODS)
@pytest.mark.parametrize(
    "lattice",
    [
        {"shape": [6, 5]},
        {"shape": [4, 7], "cells": "hex", "wrap": [True, True]},
        {"shape": [3, 3, 4]},
    ],
    ids=str,
)
def test_the_batch_som_learns_as_plain_numpy_does(lattice, neighborhood, distance):
    phases = [{"steps": 8, "radius": {"start": 1.4, "end": 0.3}}]
    settings = {"lattice": lattice, "neighborhood": neighborhood, "distance": distance}
    experiment = model_of("batch_som", phases=phases, **settings)
    data, start = cloud(400, 3), cloud(experiment.model.units, 3, seed=1)
    expected = reference_relatives.batch_som(experiment.model, data, start)
    assert_allclose(somviz.train(experiment, data=data, weights=start).weights, expected, atol=1e-9)


def test_in_a_batch_even_the_faintest_pull_moves_a_unit_that_has_no_other():
    phases = [{"steps": 1, "radius": {"decay": "constant", "start": 1}}]
    experiment = model_of("batch_som", lattice={"shape": [20]}, phases=phases)
    assert_allclose(somviz.train(experiment, data=[0.5], weights=range(20)).weights, 0.5)


def learns_like(plain, experiment):
    run = somviz.train(experiment)
    inputs = run.training.feed.inputs(range(run.steps))
    winners, weights, links = plain(experiment.model, inputs, run.weights_at(0))
    assert_array_equal(run.winners, winners)
    assert_allclose(run.weights, weights, atol=1e-9)
    assert run.links.tolist() == links

    gaps = reference.distances(experiment.model.distance, run.data_at(run.steps)[:, None], weights)
    apart = [sorted(pair) not in links for pair in gaps.argsort(axis=1)[:, :2].tolist()]
    assert run.metrics.topographic_error == (pytest.approx(np.mean(apart)) if links else None)
    if links:
        graph = coo_array((np.ones(len(links)), np.transpose(links)), shape=[len(weights)] * 2)
        assert run.metrics.pieces == connected_components(graph)[0]
    return run


@given(st.lists(st.sampled_from([0, 1e-300, 1, 1e300]) | st.floats(0, 9), min_size=2), st.data())
def test_ranks_are_those_of_a_stable_sort_whatever_the_ties_and_gaps(some, data):
    scores = np.tile(np.abs(some), data.draw(st.integers(1, 20))).astype(float)
    wanted = data.draw(st.integers(2, len(scores)))
    order, room = np.empty(len(scores), np.uint32), np.empty(4 * len(scores), np.uint32)
    rank(scores.copy(), wanted, order, room)
    assert_array_equal(order[:wanted], scores.argsort(kind="stable")[:wanted])


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize("links", [{"links": False}, {"max_age": 3}, {"units": 170}], ids=str)
def test_neural_gas_learns_as_plain_numpy_does(links, distance):
    falling = {"rate": {"start": 0.5, "end": 0.01}, "radius": {"start": 8, "end": 0.01}}
    settings = {"units": 40, "distance": distance, "phases": [{"steps": 2500, **falling}]}
    experiment = model_of("neural_gas", data={"name": "swiss_roll"}, **settings | links)
    learns_like(reference_relatives.neural_gas, experiment)


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize("more", [{}, {"max_age": 2}, {"utility": {}}], ids=str)
def test_growing_gas_learns_as_plain_numpy_does(more, distance):
    phases = [{"steps": 3000, "rate": {"start": 0.05, "end": 0.05}}]
    settings = {"units": 30, "interval": 40, "distance": distance, "phases": phases}
    experiment = model_of(
        "growing_gas", data={"name": "cube", "motion": "jump"}, **settings, **more
    )
    run = learns_like(reference_relatives.growing_gas, experiment)
    assert len(run.weights_at(0)) == 2 < len(run.weights)


def test_on_two_rings_growing_gas_ends_as_two_pieces_one_on_each():
    for seed in range(10):
        run = somviz.train(model_of("growing_gas", seed=seed, data={"name": "two_rings"}), frames=0)
        is_upper = run.weights.sum(axis=1) > 1
        assert run.metrics.pieces == 2
        assert_array_equal(*is_upper[run.links].T)


def test_after_a_jump_utility_leaves_fewer_dead_units():
    for seed in range(10):
        pair = (somviz.change(somviz.PRESETS[name], {"seed": seed}) for name in ("jump", "utility"))
        plain, useful = somviz.sweep(pair)
        assert useful.dead_units < 10 < 50 < plain.dead_units


@given(st.integers(0, 99), st.sampled_from([0, 1e9]), st.integers(8, 70), st.booleans())
def test_the_search_in_many_dimensions_is_exact_even_in_ties(seed, offset, columns, is_coarse):
    data, weights = (offset + cloud(rows, columns, seed + rows) for rows in (40, 500))
    if is_coarse:
        data, weights = data.round(), np.tile(weights[:250].round(), (2, 1))
    gaps = reference.distances("euclidean", data[:, None], weights)
    first, second, distance = Search(data, "euclidean").nearest(weights)
    assert_array_equal([first, second], gaps.argsort(axis=1, kind="stable")[:, :2].T)
    assert_allclose(distance, gaps.min(axis=1))


def test_another_kind_keeps_the_size_and_the_settings_that_apply():
    som = somviz.from_link("model.lattice.shape=4,9&model.distance=manhattan&model.conscience=on")
    links = [somviz.to_link(somviz.change(som, {"model.kind": k})) for k in ("kmeans", "batch_som")]
    assert links == [
        "?version=1&model.kind=kmeans&model.distance=manhattan&model.units=36",
        "?version=1&model.kind=batch_som&model.distance=manhattan&model.lattice.shape=4,9",
    ]


@pytest.mark.parametrize("kind", MODELS)
def test_every_setting_that_a_kind_offers_changes_its_run(kind):
    base = somviz.from_link(f"model.kind={kind}&data.name=clusters&data.points=300")
    for name, knob in knobs_of(base).items():
        values = knob.choices[:3] or [round(x) if knob.is_whole else x for x in knob.span]
        if name.endswith("scaling"):
            values = ["none", "standard"]
        elif name.endswith("tolerance"):
            values = [0, 1]
        runs = [somviz.train(turn(base, [(knob, value)]), frames=0) for value in values]
        assert len({(run.weights_at(0).sum(), run.metrics.summary()) for run in runs}) > 1, name
    for view in (Comparison(), ParameterMap()):
        view.suited(base).check(base)


def test_different_kinds_keep_pace_by_the_share_of_their_runs():
    base, comparison = READY["Five models"]
    runs = compare(comparison.variants(base)).runs
    assert [run.frames[-1] for run in runs] == [run.experiment.steps for run in runs]
    shares = np.array([np.divide(run.frames, run.steps) for run in runs])
    assert np.ptp(shares, axis=0).max() < 1 / 30


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("model.kind=gas", "model.kind should be one of som, batch_som"),
        ("model.units=5", "model.units: there is no such setting for som"),
        ("model.kind=kmeans&model.lattice.shape=3", "no such setting for kmeans"),
        ("model.kind=batch_som&model.phases.0.rate.start=1", "batch_som has no rate"),
        ("model.kind=neural_gas&model.units=1001", "model.units: should be less than or equal"),
        ("model.kind=growing_gas&model.start=1,1;2,2;3,3", "begins with 2 units"),
        ("model.kind=kmeans&model.phases.0.steps=10001", "10,001 passes, and the limit is 10,000"),
        ("model.kind=kmeans&model.units=10000&model.phases.0.steps=99", "100,000 inputs × 10,000"),
        ("model.kind=neural_gas&model.phases.0.steps=6000000", "limit is 500,000,000"),
    ],
)
def test_a_setting_that_a_kind_cannot_take_is_named(link, message):
    with pytest.raises(ValueError, match=message):
        somviz.from_link(link)


def test_the_default_start_of_kmeans_finds_three_far_clusters_of_any_size():
    for seed in range(20):
        run = somviz.train(model_of("kmeans", seed=seed, data={"name": "clusters"}, units=3))
        assert sorted(run.metrics.wins) == [200, 400, 1400]


def test_a_comparison_of_models_keeps_each_event_at_its_share_of_the_run():
    event = {"step": 26_000, "kind": "remove", "place": [0.5, 0.5], "reach": 0.2}
    base = somviz.Experiment(events=[event])
    variants = Comparison(vary="model", values="som;kmeans;neural_gas").variants(base)
    assert [each.events[0].step for _, each in variants] == [26_000, 15, 10_000]
