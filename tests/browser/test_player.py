import re

import numpy as np
import pytest
from playwright.sync_api import expect

import somviz
from benchmarks.rig import PHONE
from somviz.figures.colors import unit_colors
from tests.browser.screen import changed, expect_step, pause_at, pixels


def test_the_map_moves_without_a_click_and_holds_still_when_paused(visit):
    page = visit()
    before = pixels(page)
    page.wait_for_timeout(1200)
    assert changed(before, pixels(page)) > 3000
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    before = pixels(page)
    page.wait_for_timeout(400)
    assert changed(before, pixels(page)) == 0


def test_units_are_drawn_at_their_weights_on_equal_axes(visit):
    link = "?data.name=wave&model.lattice.shape=3,4"
    page, run = visit(link), somviz.train(somviz.from_link(link))
    page.keyboard.press("End")
    page.locator("[data-layer=dead]").click()
    expect_step(page, run.steps)
    picture, colors = pixels(page), unit_colors(run.training.lattice)
    drawn = np.array([np.argwhere((picture == c).all(axis=2)).mean(axis=0) for c in colors])
    places = drawn[:, ::-1] * [1, -1]
    places, weights = places - places.mean(axis=0), run.weights - run.weights.mean(axis=0)
    scale = np.linalg.norm(places) / np.linalg.norm(weights)
    assert scale > 400
    assert abs(places - scale * weights).max() < 1.5

    box = page.locator(".somviz-stage canvas").bounding_box()
    for unit in (2, 9):
        page.mouse.move(box["x"] + drawn[unit, 1] + 3, box["y"] + drawn[unit, 0])
        expect(page.locator(".somviz-key")).to_have_attribute("data-winner", str(unit))


def test_the_numbers_on_screen_are_the_engines(visit):
    page, run = visit(), somviz.train()
    pause_at(page, run, 40)
    step = run.frames[40]
    metrics, progress = run.metrics_at(step), (step - 1) / 2000
    for name, text in {
        "step": f"{step:,}",
        "phase": "ordering phase",
        "rate": f"{0.5 * 0.1**progress:#.3g}",
        "radius": f"{(4.5 * 2**0.5) ** (1 - progress):#.3g}",
        "dead": str(metrics.dead_units),
        "quantization": f"{metrics.quantization_error:#.3g}",
        "topographic": f"{100 * metrics.topographic_error + 1e-9:.1f}%",
    }.items():
        expect(page.locator(f"[data-shows={name}]")).to_have_text(text)
    expect(page.locator(".somviz-key")).to_have_attribute("data-winner", str(run.winners[step - 1]))


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine"])
def test_each_layer_changes_the_picture(visit, distance):
    link = f"?data.name=clusters&model.lattice.shape=6,6&model.distance={distance}&data.points=90"
    page = visit(link)
    pause_at(page, somviz.train(somviz.from_link(link)), 100)
    switches = page.locator("[data-layer]").all()
    assert len(switches) == 7
    for switch in switches:
        before = pixels(page)
        switch.click()
        assert changed(before, pixels(page)) > 20, switch.inner_text()
        switch.click()


def test_sprouting_data_is_drawn_as_the_map_sees_it(visit):
    page = visit("?model.sprouting=on")
    gray = []
    for key, step in (("Home", 0), ("End", 52_000)):
        page.keyboard.press(key)
        expect_step(page, step)
        gray.append(np.sum(pixels(page)[60:200, 100:500].max(axis=2) < 215))
    assert gray[0] == 0 < gray[1]


def test_the_keys_work_the_transport(visit):
    page = visit()
    for key, step in (("End", 52_000), ("Home", 0), ("ArrowRight", 1), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        expect_step(page, step)
    page.keyboard.press("+")
    expect(page.get_by_label("Speed")).to_have_value("2")
    page.keyboard.press("Space")
    expect(page.locator(".somviz-caption")).to_contain_text("Unfolding")
    page.keyboard.press("r")
    expect(page.locator(".somviz-caption")).to_contain_text("Collapse")
    page.keyboard.press("n")
    expect(page).to_have_url(re.compile("seed=1"))
    page.keyboard.press("f")
    expect(page.locator(".somviz-player:fullscreen")).to_be_visible()


def test_scrubbing_moves_the_charts_cursors(visit):
    page = visit()
    expect(page.locator(".somviz-plot .js-line")).to_have_count(5)
    box, places = page.get_by_label("Timeline").bounding_box(), []
    for share in (0.3, 0.9):
        page.mouse.click(box["x"] + share * box["width"], box["y"] + 10)
        expect(page.locator(".somviz-caption")).to_contain_text("Tuning" if places else "Unfolding")
        places.append(page.locator(".somviz-cursor").first.bounding_box()["x"])
    assert places[1] > places[0] + 100


def test_everything_that_matters_is_in_sight_on_a_laptop(visit):
    page = visit()
    assert page.locator(".somviz-stage").bounding_box()["height"] >= 540
    parts = [".somviz-transport", ".somviz-charts", ".st-key-dataset", ".st-key-competition"]
    for part in parts:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_dark_phone_shows_the_picture_first_and_nothing_overflows(visit):
    page = visit(viewport=PHONE, color_scheme="dark")
    expect(page.locator(".somviz-transport")).to_be_in_viewport(ratio=1)
    assert np.median(pixels(page)) < 50
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= PHONE["width"]
