import csv
import io
import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import somviz
from somviz.cli import main
from somviz.data.sketch import spray
from somviz.tables.pictures import photo_table, silhouette_table
from somviz.uses import prototypes_csv, quantize, rows_csv
from tests.experiments import som

NUMBERS = np.random.default_rng(8).normal(size=(40, 3)).round(3)


def saved(tmp_path, numbers=NUMBERS, labels=("=1+1", "@b", "<img src=x>", "plain")):
    rows = "".join(f"{labels[n % 4]},{a},{b},{c}\n" for n, (a, b, c) in enumerate(numbers))
    (file := tmp_path / "table.csv").write_text("+kind,a,b,c\n" + rows)
    return file


def parsed(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def png(pixels):
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_column_multiplied_by_1000_leaves_the_map_unchanged(tmp_path):
    plain, stretched = (
        somviz.train(data=somviz.read_table(saved(tmp_path, NUMBERS * [1, factor, 1])))
        for factor in (1, 1000)
    )
    assert_array_equal(plain.winners, stretched.winners)
    assert_allclose(plain.weights * [1, 1000, 1], stretched.weights, atol=1e-6)


def test_the_downloads_give_each_rows_unit_and_keep_labels_as_text(tmp_path):
    run = somviz.train(
        som([2, 3], data={"scaling": "none"}), data=somviz.read_table(saved(tmp_path))
    )
    rows, units = parsed(rows_csv(run)), parsed(prototypes_csv(run))
    assert [row["'+kind"] for row in rows[:4]] == ["'=1+1", "'@b", "<img src=x>", "plain"]
    weights = np.array([[float(unit[name]) for name in "abc"] for unit in units])
    for row, x in zip(rows, NUMBERS, strict=True):
        gaps = np.linalg.norm(weights - x, axis=1)
        place = [int(row[name]) - 1 for name in ("unit", "map row", "map column")]
        assert place == [gaps.argmin(), *divmod(gaps.argmin(), 3)]
        assert (float(row["a"]), float(row["distance"])) == pytest.approx((x[0], gaps.min()))


def test_run_learns_a_file_and_checks_that_it_is_the_experiments(tmp_path, capsys):
    file, experiment = saved(tmp_path), tmp_path / "experiment.json"
    main(["run", "--data", str(file)])
    printed = capsys.readouterr()
    assert json.loads(printed.out) == somviz.train(data=somviz.read_table(file)).metrics.as_dict()
    assert "40 rows of a, b, c" in printed.err
    experiment.write_text(json.dumps({"data": {"file": {"digest": "0" * 16}}}))
    with pytest.raises(SystemExit, match="not the file that the experiment was made with"):
        main(["run", str(experiment), "--data", str(file)])
    with pytest.raises(SystemExit, match="outside file"):
        main(["run", str(experiment)])


def test_a_link_holds_how_a_file_is_read():
    file = {"digest": "0123456789abcdef", "features": [2], "labels": [], "decimal": "comma"}
    experiment = som(data={"file": file})
    assert somviz.from_link(somviz.to_link(experiment)) == experiment


def test_a_photo_of_four_colors_loses_nothing_on_four_units():
    pixels = np.array([[[255, 0, 0], [0, 200, 0]], [[0, 0, 99], [250, 250, 250]]], dtype=np.uint8)
    experiment = somviz.change(som([2, 2]), {"model.phases.1.radius.end": 0.1})
    result = quantize(somviz.train(experiment, data=photo_table(png(pixels))), pixels)
    assert result.errors.max() <= 2


@pytest.mark.parametrize(
    ("figure", "ground"),
    [((0, 0, 0), (255, 255, 255)), ((255, 255, 0), (0, 0, 40)), ((255,) * 4, (255, 255, 255, 0))],
)
def test_a_silhouette_is_filled_upright_whatever_its_colors(figure, ground):
    pixels = np.full((100, 100, len(ground)), ground, dtype=np.uint8)
    pixels[10:30, 20:80] = figure
    points = silhouette_table(png(pixels)).values
    assert_allclose([points.min(axis=0), points.max(axis=0)], [[0.2, 0.7], [0.8, 0.9]], atol=0.005)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"text", "not a whole picture"),
        (lambda: png(np.zeros((9, 9), dtype=np.uint8)), "no figure"),
        (lambda: png(np.zeros((8000, 8000), dtype=bool)), "50 million pixels"),
    ],
)
def test_a_bad_picture_is_named(content, message):
    with pytest.raises(ValueError, match=message):
        silhouette_table(content())


def test_spray_covers_its_stroke_and_no_more():
    points = spray(np.empty((0, 2)), np.array([[0.2, 0.5], [0.8, 0.5]]), 0.05)
    assert_allclose(
        [points.min(axis=0), points.max(axis=0)], [[0.17, 0.45], [0.83, 0.55]], atol=0.03
    )


def test_cities_on_a_circle_are_toured_round_it():
    turns = np.random.default_rng(9).permutation(30) * 2 * np.pi / 30
    best = somviz.tours(np.c_[np.cos(turns), np.sin(turns)], seeds=3)[0]
    assert sorted(best.order) == list(range(30))
    assert best.length == pytest.approx(60 * np.sin(np.pi / 30))
