import re

import numpy as np
import pytest
from playwright.sync_api import expect

import somviz
from benchmarks.rig import PHONE
from tests.browser.screen import changed, choose, expect_step, on_picture, pause_at, pixels


def shown(page, name):
    return page.locator(f"[data-shows={name}]")


def run_of(page):
    return somviz.train(somviz.from_link(page.locator(".somviz-player").get_attribute("data-run")))


def test_each_model_plays_with_its_own_controls_and_numbers(visit):
    page = visit("?data.name=two_rings")
    for title, kind, controls in [
        ("Batch SOM", "batch_som", ["Passes", "Radius σ"]),
        ("k-means", "kmeans", ["Passes"]),
        ("Neural gas", "neural_gas", ["Rate η", "Radius λ", "Oldest link"]),
        ("Growing gas", "growing_gas", ["Rate η", "New unit every", "Oldest link"]),
    ]:
        choose(page, "Model", title)
        expect(page.locator(".somviz-player")).to_have_attribute("data-run", re.compile(kind))
        labels = page.get_by_test_id("stNumberInput").locator("label")
        expect(labels).to_contain_text(controls)
        expect(labels).to_have_count(len(controls))
        run = run_of(page)
        pause_at(page, run, 0)
        start = pixels(page)
        pause_at(page, run, 20)
        assert changed(start, pixels(page)) > 500
        step = run.frames[20]
        metrics = run.metrics_at(step)
        expect(shown(page, "dead")).to_have_text(str(metrics.dead_units))
        expect(shown(page, "quantization")).to_have_text(f"{metrics.quantization_error:#.3g}")
        if kind.endswith("gas"):
            counts = len(run.weights_at(step)), len(run.links_at(step)), metrics.pieces
            expect(page.locator(".census dd")).to_have_text(list(map(str, counts)))


def test_the_picture_and_the_error_jump_with_the_data(visit):
    page = visit("?data.name=disc&data.motion=jump&at=25999")
    expect_step(page, 25_999)
    before = pixels(page)
    page.keyboard.press("ArrowRight")
    expect_step(page, 26_000)
    upper_right = np.s_[30 : len(before) // 2, len(before[0]) // 2 + 30 :]
    assert changed(before[upper_right], pixels(page)[upper_right]) > 3000
    error = run_of(page).metrics_at(26_000).quantization_error
    expect(shown(page, "quantization")).to_have_text(f"{error:#.3g}")


def drag(page, *places):
    page.mouse.move(*on_picture(page, *places[0]))
    page.mouse.down()
    page.mouse.move(*on_picture(page, *places[1]), steps=4)
    page.mouse.up()


def test_interference_goes_into_the_link_which_replays_it(visit):
    page = visit()
    page.keyboard.press("End")
    page.get_by_role("button", name="Interfere", exact=True).click()
    drag(page, (0.3, 0.3), (0.8, 0.8))
    expect(page.locator(".st-key-events")).to_contain_text("1 interference")
    page.get_by_role("button", name="Remove data").click()
    drag(page, (0.5, 0.5), (0.7, 0.5))
    expect(page.locator(".st-key-events")).to_contain_text("2 interferences")
    expect(page.locator(".somviz-caption")).to_contain_text("data was removed")
    page.locator("input[name=rate]").fill("0.4")
    page.keyboard.press("Enter")
    expect(page.locator(".somviz-caption")).to_contain_text("The rate was set to 0.4")
    expect_step(page, 52_000)

    run = run_of(page)
    move, removal, _ = run.experiment.events
    assert somviz.train().weights[move.unit] == pytest.approx([0.25, 0.7], abs=0.07)
    assert move.place == pytest.approx([0.8, 0.2], abs=0.05)
    assert [*removal.place, removal.reach] == pytest.approx([0.48, 0.49, 0.22], abs=0.03)
    page.keyboard.press(" ")
    expect(shown(page, "phase")).to_have_text("after the phases")

    again = visit("?" + page.url.partition("?")[2], reduced_motion="reduce")
    expect_step(again, 65_000)
    expect(shown(again, "quantization")).to_have_text(f"{run.metrics.quantization_error:#.3g}")
    again.locator(".st-key-events").get_by_role("button", name="Clear").click()
    expect_step(again, 52_000)


def test_a_finger_drags_a_unit_and_is_told_when_it_has_missed(visit):
    page = visit("?data.name=ring&at=9000", viewport=PHONE, has_touch=True, is_mobile=True)
    page.get_by_role("button", name="Interfere", exact=True).tap()
    screen = page.context.new_cdp_session(page)

    def swipe(start, end):
        for kind, places in (("Start", [start]), ("Move", [end]), ("End", [])):
            touches = [dict(zip("xy", on_picture(page, *p), strict=True)) for p in places]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )

    swipe((0.99, 0.99), (0.9, 0.9))
    expect(page.locator(".somviz-note")).to_contain_text("No unit is there")
    swipe((0.2, 0.5), (0.5, 0.9))
    expect(page).to_have_url(re.compile("events.0.kind=move"))
    (move,) = somviz.from_link(page.url).events
    assert move.place[1] < 0.2


def test_a_circle_round_all_the_data_is_refused_and_the_run_stays(visit):
    page = visit("?data.name=gaussian&at=900")
    page.get_by_role("button", name="Interfere", exact=True).click()
    page.get_by_role("button", name="Remove data").click()
    drag(page, (0.5, 0.5), (1, 1))
    expect(page.get_by_role("alert")).to_contain_text("holds all of the data")
    assert "events" not in page.url


def test_the_pages_of_many_runs_follow_a_change_of_model(visit):
    page = visit("compare?data.name=ring")
    choose(page, "Model", "Growing gas")
    expect(page.locator(".somviz-tiles figcaption").last).to_have_text("EModel: Growing gas")
    page = visit("parameters?model.kind=kmeans", ready=".heatmaplayer image")
    expect(page.locator(".somviz-board")).to_contain_text("Quantization error")


def test_a_model_comes_back_as_it_was_left(visit):
    link = "?version=1&model.lattice.shape=20,5&model.lattice.cells=hex&model.conscience=on"
    page = visit(link)
    for title, run in (("k-means", "?version=1&model.kind=kmeans"), ("SOM", link)):
        choose(page, "Model", title)
        expect(page.locator(".somviz-player")).to_have_attribute("data-run", run)
