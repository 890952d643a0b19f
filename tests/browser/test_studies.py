import re

from playwright.sync_api import expect

import somviz
from somviz.outcome import is_twisted
from tests.browser.screen import BOARD, changed, choose, enter, expect_step, pixels

TITLES = ".somviz-tiles figcaption"


def expect_playground(page, link):
    expect(page.locator(".somviz-player.single")).to_have_attribute("data-run", link)


def test_compare_with_takes_the_experiment_along_and_its_link_gives_the_same(visit):
    page = visit("?data.name=ring&model.lattice.shape=6,6")
    page.get_by_text("Compare with").click()
    page.get_by_role("menuitem", name="Distance").click()
    expect(page.locator(TITLES)).to_contain_text(["Euclidean", "Manhattan", "Cosine"])
    choose(page, "Distance of A", "Cosine")
    expect(page.locator(TITLES)).to_contain_text(["Cosine", "Manhattan", "Cosine"])

    other = visit(page.url.rpartition("/")[2])
    other.keyboard.press("End")
    expect_step(other, 20_000)
    a, b, c = (pixels(other, f".somviz-stage canvas >> nth={n}") for n in range(3))
    assert changed(a[:200, :200], c[:200, :200]) < changed(a[:200, :200], b[:200, :200]) / 2
    other.locator("table button").nth(1).click()
    link = "?version=1&data.name=ring&model.distance=manhattan&model.lattice.shape=6,6"
    expect_playground(other, link)


def test_the_dead_unit_race_moves_six_players_and_tables_their_ends(visit):
    page = visit("compare")
    page.get_by_role("radio", name="Dead-unit race").click()
    expect(page.locator(TITLES)).to_have_count(6)
    page.keyboard.press("Home")
    expect_step(page, 0)
    canvases = [f".somviz-stage canvas >> nth={n}" for n in range(6)]
    before = [pixels(page, canvas) for canvas in canvases]
    page.keyboard.press("End")
    expect_step(page, 50_000)
    assert all(changed(old, pixels(page, c)) > 300 for old, c in zip(before, canvases, strict=True))
    expect(page.get_by_text(re.compile("^settled by step"))).to_have_count(6)
    expect(page.locator("[data-chart=quantization] .js-line")).to_have_count(6)
    expect(page.locator("tbody td:nth-child(5)")).to_have_text(["12", "13", "2", "6", "0", "0"])


def test_the_wall_counts_the_twisted_seeds_and_opens_one(visit):
    link = "?version=1&model.phases.0.radius.start=2"
    page = visit(f"seeds{link}&seeds=12", ready=BOARD)
    runs = (somviz.train(somviz.from_link(f"{link}&seed={seed}")) for seed in range(12))
    twisted = sum(map(is_twisted, runs))
    assert 0 < twisted < 12
    expect(page.locator(".headline")).to_have_text(f"{twisted} of 12 twisted")
    assert pixels(page, ".wall i >> nth=0").min() < 100
    page.locator("[data-pick='5']").click()
    expect_playground(page, "?version=1&seed=5&model.phases.0.radius.start=2")


def test_a_parameter_map_downloads_its_runs_and_opens_a_cell(visit):
    page = visit("parameters?x_count=2&y_count=2&seeds=1", ready=".heatmaplayer text")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert len(download.value.path().read_text().splitlines()) == 5
    page.locator(".heatmaplayer text").first.click(force=True)
    link = "?version=1&model.phases.0.rate.start=0.02&model.phases.0.radius.start=0.5"
    expect_playground(page, link)


def test_a_long_sweep_is_cancelled_by_a_change_and_too_long_a_one_is_refused(visit):
    page = visit("parameters?model.lattice.shape=30,30", ready="text=Training")
    enter(page, "Seeds", "20")
    expect(page.get_by_role("alert")).to_contain_text("reduce the seeds")
    enter(page, "Seeds", "1")
    choose(page, "Up", "Nothing")
    expect(page.locator(BOARD)).to_contain_text("8 runs")


def test_magnification_shows_the_fit_beside_the_formula(visit):
    page = visit("magnification?seeds=1&steps=300000", ready=".js-line")
    expect(page.locator(".predicted b")).to_have_text(["0.333", "0.600", "0.641", "1.000"])
    assert 0.5 < float(page.locator(".fitted b").nth(1).inner_text()) < 0.7


def test_the_controls_show_the_experiment_on_every_page_that_it_comes_along_to(visit):
    page = visit("?model.lattice.shape=6,6")
    for title in ("Side by side", "Many seeds"):
        page.get_by_test_id("stTopNavSection").filter(has_text="Compare").first.click()
        page.get_by_role("menuitem", name=title).click()
        expect(page.locator(".wall" if "seeds" in title else ".somviz-tiles")).to_be_visible()
        expect(page.get_by_role("spinbutton", name="Radius σ")).to_have_value("3.54")
