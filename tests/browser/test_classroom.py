import os
import re
import sys

import pytest
from playwright.sync_api import expect

import somviz
from benchmarks import rig
from somviz.lessons.lesson import TEXTS, read_lessons
from somviz.paths import spell
from tests.browser.screen import BOARD, changed, choose, enter, expect_step, pixels

AXE = rig.ROOT / "node_modules" / "axe-core" / "axe.min.js"


def test_every_lesson_can_be_completed(visit):
    page, lessons = visit("lessons", ready=".st-key-prediction"), list(read_lessons(TEXTS).values())
    for lesson in lessons:
        prediction, challenge = lesson.prediction, lesson.challenge
        page.get_by_role(
            "button", name=prediction.options[prediction.answer - 1], exact=True
        ).click()
        expect(page.locator(".st-key-controls")).to_contain_text("Right.")
        expect(page.locator(f"{BOARD}, .somviz-player[data-step]")).to_be_visible()
        page.get_by_role("button", name="To the challenge").click()
        expect(page.locator(".st-key-goal")).to_contain_text("cancel")
        page.keyboard.press("End")
        for name, value in challenge.solution.items():
            knob = challenge.knob(name)
            if knob.choices:
                choose(page, knob.title, spell(value))
            else:
                enter(page, knob.title, f"{value:g}")
        expect(page.locator(".st-key-goal")).to_contain_text("Solved.")
        if lesson is not lessons[-1]:
            page.get_by_role("button", name="Next lesson").click()
    page.reload()
    expect(page.locator(".st-key-goal")).to_contain_text("Solved.")


def test_on_a_phone_a_lessons_run_waits_to_be_seen_and_its_share_follows_the_control(visit):
    page = visit("lessons?lesson=density&stage=watch", viewport={"width": 390, "height": 600})
    expect(page.get_by_text("Units on the left")).to_contain_text("72.0%")
    choose(page, "Neighborhood", "None")
    run = somviz.train(somviz.from_link("data.name=two_densities&model.neighborhood=none"))
    share = f"{(run.weights[:, 0] < 0.5).mean():.1%}"
    expect(page.get_by_text("Units on the left")).to_contain_text(share)
    page.wait_for_timeout(1500)  # in sight, it would take a step or two
    assert int(page.locator(".somviz-player").get_attribute("data-step")) <= 1
    page.locator(".somviz-stage").scroll_into_view_if_needed()
    expect_step(page, 3)


def test_a_shared_link_opens_at_its_moment_with_only_its_controls(visit):
    page = visit("?model.phases.0.radius.start=1")
    page.keyboard.press("End")
    page.keyboard.press("s")
    dialog = page.get_by_role("dialog")
    dialog.get_by_text("Open paused at step 52,000").click()
    expect(dialog.locator("code").first).to_contain_text("at=52000")
    dialog.get_by_role("button", name="Data", exact=True).click()
    expect(dialog.locator("code").first).to_contain_text("controls=")

    student = visit(
        "?" + dialog.locator("code").first.inner_text().partition("?")[2] + "&embed=true"
    )
    expect_step(student, 52_000)
    expect(student.locator(".st-key-outcome")).to_have_text(re.compile(r"Twisted: \d+ folds\.$"))
    expect(student.get_by_role("spinbutton", name="Radius σ")).to_be_visible()
    expect(student.locator(".st-key-dataset")).to_have_count(0)


def test_a_clicker_walks_the_presenter_view_from_chapter_to_chapter(visit):
    page = visit("?present=true&at=0")
    expect_step(page, 0)
    expect(page.get_by_role("spinbutton")).to_have_count(0)
    for key in ("PageDown", "PageDown", "PageDown", "PageDown"):
        page.keyboard.press(key)
    expect_step(page, 2000)
    page.keyboard.press("PageUp")
    expect(page.locator(".somviz-caption")).to_contain_text("Collapse")
    page.get_by_role("button", name="Leave").click()
    expect(page.locator(".st-key-dataset")).to_be_visible()


def test_with_reduced_motion_nothing_moves_until_asked(visit):
    page = visit(reduced_motion="reduce")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_step(page, 52_000)


def test_the_app_saves_an_experiment_and_opens_it_again(visit):
    link = "?version=1&seed=9&data.name=ring"
    page = visit(link)
    page.keyboard.press("s")
    with page.expect_download() as download:
        page.get_by_role("button", name="The experiment").click()
    other = visit()
    other.get_by_text("Open a saved experiment").click()
    other.locator("input[type=file]").set_input_files(download.value.path())
    expect(other.locator(".somviz-player")).to_have_attribute("data-run", link)


def test_the_exported_page_and_the_notebooks_frame_play_with_no_request(visit, tmp_path):
    run = somviz.train()
    run.save(file := tmp_path / "run.html")
    page = visit(at=file.as_uri(), offline=True)
    before = pixels(page)
    page.wait_for_timeout(1000)
    assert changed(before, pixels(page)) > 3000
    expect(page.locator(".js-line")).to_have_count(5)

    (notebook := tmp_path / "notebook.html").write_text(
        f"<meta charset=utf-8>{run._repr_html_()}", "utf-8"
    )
    frame = visit(at=notebook.as_uri(), ready="iframe", offline=True).frame_locator("iframe")
    expect(frame.locator("[data-shows=phase]")).to_have_text("ordering phase")


@pytest.mark.skipif(not (AXE.exists() or os.environ.get("CI")), reason="needs `npm install`")
@pytest.mark.parametrize(
    ("link", "theme"),
    [
        ("?data.name=iris", "light"),
        ("?model.kind=growing_gas", "dark"),
        ("compare", "dark"),
        ("step", "light"),
        ("hamming", "dark"),
        ("four-ways", "light"),
        ("competitive", "dark"),
        ("seeds?seeds=3", "light"),
    ],
)
def test_axe_finds_nothing_serious_in_what_we_render(visit, link, theme):
    page = visit(link, ready=f"{BOARD}, [data-step]", color_scheme=theme, reduced_motion="reduce")
    page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run('.somviz')")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"][:120]) for each in serious] == []


def test_the_keyboard_alone_changes_a_setting_a_layer_and_the_run(visit):
    page = visit(reduced_motion="reduce")

    def tab_to(control):
        for _ in range(80):
            page.keyboard.press("Tab")
            if control.evaluate("(node) => node === document.activeElement"):
                return
        raise AssertionError(f"Tab does not reach {control}")

    tab_to(page.get_by_role("spinbutton", name="Radius σ"))
    page.keyboard.type("1\n")
    expect(page.locator(".st-key-outcome")).to_contain_text("Twisted")
    tab_to(voronoi := page.get_by_role("button", name="Voronoi"))
    page.keyboard.press(" ")
    expect(voronoi).to_have_attribute("aria-pressed", "true")
    tab_to(page.get_by_role("button", name="Interfere", exact=True))
    page.keyboard.press("Enter")
    tab_to(page.locator("input[name=radius]"))
    page.keyboard.type("12\n")
    expect(page.locator(".st-key-outcome")).to_contain_text("Unfolded")


def test_a_link_plays_inside_a_course_page_on_another_site(visit, server, tmp_path):
    frame = f'<iframe src="{server}?controls=data&embed=true" width="100%" height="780"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    static = (sys.executable, "-m", "http.server", "--bind", "127.0.0.1")
    with rig.serving(*static, folder=tmp_path) as course:
        inner = visit(at=course, ready="iframe").frame_locator("iframe")
        inner.get_by_role("radio", name="Disc").click()
        expect(inner.locator(".somviz-player")).to_have_attribute("data-run", re.compile("disc"))
