import re
import shutil

import pytest

from somviz.cli import main
from somviz.lessons.lesson import TEXTS, read_lessons

LESSONS = read_lessons(TEXTS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_claims_hold_and_only_its_solution_passes_its_challenge(name):
    assert LESSONS[name].claims
    assert LESSONS[name].faults() == []


@pytest.mark.parametrize("name", LESSONS)
def test_every_measured_decimal_in_a_lessons_words_is_a_tested_claim(name):
    lesson = LESSONS[name]
    tested = str([lesson.claims, lesson.reveal.controls])
    for figure in re.findall(r"\b0\.\d+", lesson.reveal.text):
        assert figure in tested


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dead_units = 11", "dead_units = 3", "dead_units = 3 does not hold: it is 11"),
        ('remedy = "sprouting"', 'remedy = "none"', "the challenge's solution fails"),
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
