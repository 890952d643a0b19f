import csv
import runpy
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import somviz
from somviz.cli import main
from somviz.exports.formats import FORMATS
from somviz.figures.colors import unit_colors
from somviz.models.kinds import MODELS
from somviz.sources import parse_experiment
from somviz.ui.network import announcement
from tests.experiments import any_experiment, som

ROWS = np.random.default_rng(10).normal(size=(30, 3))


def rows_of(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("own", [{}, {"data": ROWS, "weights": ROWS[:6]}], ids=["built-in", "own"])
def test_a_saved_experiment_and_its_python_reproduce_the_weights_exactly(tmp_path, own):
    run = somviz.train(som([2, 3], seed=5, conscience={}, noise={"until": 0.3}), **own)
    run.save(tmp_path / "run.json")
    run.save(tmp_path / "run.py")
    main(["run", str(tmp_path / "run.json"), "--out", str(tmp_path / "weights.csv")])
    saved = [list(map(float, row.values()))[3:-1] for row in rows_of(tmp_path / "weights.csv")]
    assert_array_equal(saved, run.weights)
    assert_array_equal(runpy.run_path(str(tmp_path / "run.py"))["run"].weights, run.weights)


def test_a_saved_experiment_names_its_table_and_how_it_was_read_but_holds_none_of_it(tmp_path):
    (table := tmp_path / "table.csv").write_text("a,b,c\n1,20.125,3\n2,50,1\n4,10,9\n")
    run = somviz.train(som([2]), data=somviz.read_table(table, features=[1, 2]))
    run.save(file := tmp_path / "run.json")
    assert "20.125" not in file.read_text()
    experiment = somviz.Experiment.model_validate_json(file.read_text())
    assert_array_equal(
        somviz.train(experiment, data=somviz.read_file(table, experiment)).weights, run.weights
    )


def test_pictures_show_the_units_of_the_step_asked_for(tmp_path):
    run = somviz.train(som([3, 4]))
    run.save(tmp_path / "a.svg", step=1500)
    run.save(tmp_path / "a.png", step=1500)
    circles = ElementTree.parse(tmp_path / "a.svg").findall("{*}circle")
    places = np.array([[float(circle.get(name)) for name in ("cx", "cy")] for circle in circles])
    moves = run.weights_at(1500) - run.weights_at(1500)[0]
    assert_allclose((places - places[0]) * [1, -1] / 452, moves, atol=0.002)
    picture = np.asarray(Image.open(tmp_path / "a.png"))
    x, y = (3 * places).round().astype(int).T
    assert_array_equal(picture[y, x], unit_colors(run.training.lattice))


def test_a_gif_moves_and_is_small_even_from_a_run_without_frames(tmp_path):
    somviz.train(frames=0).save(file := tmp_path / "a.GIF")
    with Image.open(file) as gif:
        assert gif.n_frames > 50
    assert file.stat().st_size < 5e6


def test_the_curves_end_at_the_final_measures(tmp_path):
    run = somviz.train(som([3, 3]))
    run.save(tmp_path / "a.curves.csv")
    first, *_, last = rows_of(tmp_path / "a.curves.csv")
    assert (first["step"], first["rate"], last["step"]) == ("0", "0.5", str(run.steps))
    assert float(last["quantization_error"]) == run.metrics.quantization_error


@pytest.mark.parametrize(
    ("name", "message"), [("a.doc", "should end in"), ("no/a.png", "cannot write")]
)
def test_a_bad_name_is_refused(tmp_path, name, message):
    with pytest.raises(ValueError, match=message):
        somviz.train().save(tmp_path / name)


def test_sharing_says_so_plainly_with_the_address_and_a_code():
    shared = announcement("192.168.1.7", 8501)
    assert "http://192.168.1.7:8501\nAnyone on your network" in shared
    assert shared.count("\n") > 25 > announcement("127.0.0.1", 8501).count("\n")


@pytest.mark.parametrize("kind", MODELS)
def test_every_model_saves_in_every_format_with_moving_data_and_events(tmp_path, kind):
    event = {"step": 3, "kind": "remove", "place": [0.5, 0.5], "reach": 0.3}
    settings = {"model.kind": kind, "model.phases": [{"steps": 9}], "data.motion": "turn"}
    run = somviz.train(somviz.change(som([3, 3]), settings | {"events": [event]}))
    for suffix in FORMATS:
        run.save(tmp_path / f"run{suffix}")
    assert_array_equal(runpy.run_path(str(tmp_path / "run.py"))["run"].weights, run.weights)
    assert len(rows_of(tmp_path / "run.csv")) == len(run.weights)
    assert len(rows_of(tmp_path / "run.rows.csv")) == len(run.data_at(9)) < len(run.data)
    assert (tmp_path / "run.svg").read_text("utf-8").count("<circle") == len(run.weights)


@given(any_experiment(), st.integers(0, 400), st.text('{}[]",:-19en', max_size=3))
def test_a_damaged_experiment_file_gives_a_message_or_an_experiment(experiment, place, damage):
    text = experiment.model_dump_json(exclude_defaults=True)
    with suppress(ValueError):
        read = parse_experiment((text[:place] + damage + text[place + 2 :]).encode())
        assert somviz.from_link(somviz.to_link(read)) == read
