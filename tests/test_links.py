import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import somviz
from somviz.links import salvage
from tests.experiments import any_experiment, som

GOLDEN = json.loads(Path(__file__).with_name("golden_runs.json").read_text("utf-8"))


@given(any_experiment())
def test_links_and_json_give_the_experiment_back(experiment):
    assert somviz.from_link(somviz.to_link(experiment)) == experiment
    assert somviz.Experiment.model_validate_json(experiment.model_dump_json()) == experiment


def test_a_link_holds_inline_rows_and_weights():
    experiment = som([2], data={"rows": [[1e20, -0.5], [3, 1e-7]]}, start=[[0, 1], [2, 3]])
    assert somviz.from_link(f"http://127.0.0.1/{somviz.to_link(experiment)}#top") == experiment


@pytest.mark.parametrize("link", GOLDEN)
def test_a_stored_link_still_gives_the_same_run(link):
    """If this fails, stored links have changed their meaning. Do not edit the file; migrate."""
    run = somviz.train(somviz.from_link(link), frames=0)
    course = run.steps if run.winners is None else int(run.winners.sum())
    measured = [course, run.weights.sum(), run.metrics.quantization_error]
    assert measured == pytest.approx(GOLDEN[link], rel=1e-9)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("seed=abc", "seed: should be a valid integer"),
        ("seed=1&seed=2", "seed: is given 2 times"),
        ("sede=1", "sede: there is no such setting"),
        ("version=2", "version: .* newer somviz"),
        ("data.name=squid", "data.name: should be 'square'"),
        ("model.conscience=yes", "model.conscience: should be on or off"),
        ("model.noise=off&model.noise.until=1", "model.noise.until: is set although"),
        ("model.phases.0.rate.start=nan", "model.phases.0.rate.start: should be a finite"),
        ("model.phases.0.rate.start=1.5", "model.phases.0.rate.start: should be less than"),
        ("model.phases.0.radius.end=0", "model.phases.0.radius: exponential decay needs its end"),
        ("model.phases.99.steps=1", "phases are numbered from 0 to 7"),
        ("model.lattice.shape=5&model.lattice.cells=hex", "model.lattice: hex cells need"),
        ("model.lattice.shape=101,100", "model.lattice: .* limit of 10,000 units"),
        ("model.phases.1.steps=10000000", "the limit is 10,000,000"),
        ("model.lattice.shape=100,100&model.phases.1.steps=900000", "reduce the phases' steps"),
        ("data.name=digits&model.lattice.shape=40,40", "1,600 units × 64 dimensions"),
        ("data.rows=1,2;3", "data.rows: rows must be equally long"),
    ],
)
def test_a_bad_link_names_its_field(link, message):
    with pytest.raises(ValueError, match=message):
        somviz.from_link(link)


@given(any_experiment(), st.integers(0, 400), st.text("=&.,;-019aeon%", max_size=4))
def test_a_damaged_link_is_refused_or_read_as_a_valid_experiment(experiment, place, damage):
    link = somviz.to_link(experiment)
    with suppress(ValueError):
        read = somviz.from_link(link[:place] + damage + link[place + 2 :])
        assert somviz.from_link(somviz.to_link(read)) == read


def test_the_rest_of_a_bad_link_can_be_kept():
    assert salvage([("seed", "7"), ("data.name", "squid")]) == somviz.Experiment(seed=7)


def test_a_real_table_is_held_to_the_limits_at_its_own_size():
    batch = "model.kind=batch_som&model.lattice.shape=100,100&model.phases.0.steps=50"
    assert somviz.from_link(f"{batch}&data.name=iris").size() == (150 * 61, 10_000 * 4)
    with pytest.raises(ValueError, match="100,000 inputs"):
        somviz.from_link(batch)


def test_a_change_inside_a_group_that_is_set_to_a_number_is_named():
    with pytest.raises(ValueError, match=r"model\.phases\.0\.steps: its group"):
        somviz.change(som(), {"model.phases": 3, "model.phases.0.steps": 5})
