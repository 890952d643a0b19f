import re
import shutil

import pytest

from somviz.cli import main
from somviz.lessons.lesson import TEXTS, read_lessons

LESSONS = read_lessons(TEXTS)


def decimals_in(text):
    return set(map(float, re.findall(r"\b0\.\d+", text)))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_claims_hold_and_only_its_solution_passes_its_challenge(name):
    assert LESSONS[name].claims
    assert LESSONS[name].faults() == []


@pytest.mark.parametrize("name", LESSONS)
def test_every_measured_decimal_in_a_lessons_words_is_a_tested_claim(name):
    lesson = LESSONS[name]
    tested = decimals_in(str([lesson.claims, lesson.reveal.controls]))
    assert decimals_in(lesson.reveal.text) <= tested


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dead_units = 11", "dead_units = 3", "dead_units = 3 does not hold: it is 11"),
        ('remedy = "sprouting"', 'remedy = "none"', "the challenge's solution fails"),
        ('{ remedy = "sprouting"', '{ seed = 1, remedy = "sprouting"', "seed is not among the"),
        ("[reveal]", '[reveal]\nview = "umatrix"', "reveal.view: should be"),
        ("answer = 3", "answer = 9", "mine.toml: prediction.answer"),
        ("title =", "titel =", "mine.toml: tit"),
        ("[reveal]", "[reveal", "mine.toml: .* line"),
    ],
)
def test_a_teachers_faulty_lesson_is_named_before_the_app_starts(tmp_path, old, new, message):
    file = shutil.copy(TEXTS / "03-dead-units.toml", tmp_path / "mine.toml")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(SystemExit, match=message):
        main(["--lessons", str(tmp_path), "--no-browser"])


def test_the_manuals_example_is_a_sound_lesson(tmp_path):
    manual = (TEXTS.parents[2] / "docs" / "teaching.md").read_text("utf-8")
    (tmp_path / "small.toml").write_text(
        re.search("```toml(.*?)```", manual, re.DOTALL)[1], "utf-8"
    )
    assert read_lessons(tmp_path)["small"].faults() == []


def test_a_lesson_takes_its_view_from_a_pasted_address_and_its_name_must_be_its_own(tmp_path):
    text = (TEXTS / "03-dead-units.toml").read_text("utf-8")
    pasted = text.replace('link = "?', 'link = "http://127.0.0.1:8501/?view=hits&at=9&')
    (tmp_path / "1-week.toml").write_text(pasted, "utf-8")
    scene = read_lessons(tmp_path)["week"].reveal
    assert scene.first_view == "hits"
    assert scene.experiment({}) == LESSONS["dead-units"].reveal.experiment({})
    (tmp_path / "2-week.toml").write_text(text, "utf-8")
    with pytest.raises(ValueError, match="another lesson is called week"):
        read_lessons(tmp_path)


@pytest.mark.parametrize("text", ["on", "on;", "maybe;5", "on;-1", "on;nan", "on;1e99", "on;5;5"])
def test_bad_values_in_a_lessons_address_are_named(text):
    challenge = LESSONS["moving-data"].challenge
    assert challenge.values_in("on;50") == {"model.utility": "on", "model.interval": 50}
    with pytest.raises(ValueError, match=r"^(values:|Utility|New unit every) should be"):
        challenge.values_in(text)
