import re

from playwright.sync_api import expect

import somviz
from tests.browser.screen import changed, choose, enter, expect_step, pause_at, pixels


def expect_run(page, link):
    expect(page.locator(".somviz-player")).to_have_attribute("data-run", link)
    page.wait_for_url(lambda address: somviz.to_link(somviz.from_link(address)) == link)


def test_a_change_retrains_and_its_address_gives_the_same_picture(visit):
    page = visit()
    page.get_by_role("radio", name="Ring", exact=True).click()
    page.get_by_role("radio", name="1-D chain").click()
    link = "?version=1&data.name=ring&model.lattice.shape=100"
    expect_run(page, link)
    other = visit("?" + page.url.partition("?")[2])
    for each in (page, other):
        each.keyboard.press("End")
        expect_step(each, 52_000)
    assert changed(pixels(page), pixels(other)) == 0


def test_back_and_forward_walk_through_the_changes(visit):
    page = visit()
    for name in ("Disc", "Cross"):
        page.get_by_role("radio", name=name).click()
        expect_run(page, f"?version=1&data.name={name.lower()}")
    page.go_back()
    expect_run(page, "?version=1&data.name=disc")
    page.go_forward()
    expect_run(page, "?version=1&data.name=cross")


def test_back_takes_one_press_for_each_page_or_change_and_then_leaves_the_app(visit):
    page = visit()
    page.get_by_role("radio", name="Disc").click()
    expect_run(page, disc := "?version=1&data.name=disc")
    page.get_by_text("Winner-take-all").first.click()
    page.locator("a[href$='/maxnet']").click()
    page.locator(".somviz-board").wait_for()
    page.get_by_role("textbox").first.fill("1 3 2")
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("values="))
    page.get_by_role("link", name="Glossary").click()
    expect(page).to_have_url(re.compile(re.escape(f"/glossary{disc}") + "$"))
    for end in (f"/maxnet{disc}&values=1+3+2", f"/maxnet{disc}", f"/{disc}", "/"):
        page.go_back()
        expect(page).to_have_url(re.compile(re.escape(end) + "$"))
    expect_run(page, "?version=1")
    page.go_back()
    assert page.url == "about:blank"


def test_a_change_while_paused_keeps_the_step(visit):
    page, run = visit(), somviz.train()
    pause_at(page, run, 60)
    before = pixels(page)
    enter(page, "Radius σ", "2")
    expect_run(page, "?version=1&model.phases.0.radius.start=2")
    expect_step(page, run.frames[60])
    assert changed(before, pixels(page)) > 3000


def test_the_advice_on_a_twisted_map_untwists_it(visit):
    page = visit()
    choose(page, "Preset", "Twisted")
    expect(page.locator(".st-key-outcome")).to_contain_text("Twisted: 65 folds")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator(".st-key-outcome")).to_contain_text("Unfolded, with no fold")


def test_the_drawers_reach_the_other_settings(visit):
    page = visit()
    page.get_by_text("Lattice: shape").click()
    choose(page, "Cells", "Hexagonal")
    page.get_by_text("Remedies for dead units").click()
    page.get_by_text("Noise", exact=True).click()
    page.get_by_text("Start, distance").click()
    choose(page, "Distance", "Manhattan")
    expect_run(page, "?version=1&model.distance=manhattan&model.lattice.cells=hex&model.noise=on")
    page.get_by_text("Phases and schedules").click()
    expect(page.get_by_text("τ = 869")).to_be_visible()  # 2000 / ln 10


def test_a_control_past_a_limit_is_refused_and_loses_nothing(visit):
    page = visit("?seed=4")
    page.get_by_text("Lattice: shape").click()
    enter(page, "Rows", "5000")
    expect(page.locator(".st-key-refusal")).to_contain_text("limit of 10,000 units")
    expect(page.get_by_role("spinbutton", name="Rows")).to_have_value("10")
    expect_run(page, "?version=1&seed=4")


def test_a_bad_link_names_its_field_as_plain_text_and_keeps_the_rest(visit):
    page = visit("?seed=4&data.name=![a](b)", ready="[role=alert]")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"data\.name.*!\[a\]\(b\)"))
    page.get_by_role("button", name="Open the rest").click()
    expect_run(page, "?version=1&seed=4")


def test_a_long_run_shows_progress_and_a_newer_change_cancels_it(visit):
    slow = "?model.lattice.shape=100,100&model.phases.0.steps=400000&model.phases.0.radius.end=60"
    page = visit(slow, ready="text=Training")
    page.get_by_role("radio", name="1-D chain").click()
    expect(page.locator(".somviz-player")).to_have_attribute("data-run", re.compile("shape=100$"))
