"""However the app is used, its address, its controls and its picture end up agreeing."""

import re

from playwright.sync_api import expect

import somviz
from tests.browser.screen import IDLE, changed, choose, expect_agreement, expect_step, pixels


def test_fast_dragging_and_clicking_end_on_the_last_choice(visit):
    page = visit("?version=1")
    track = page.get_by_test_id("stSlider").bounding_box()
    thumb = page.get_by_test_id("stSliderThumbValue").bounding_box()
    page.mouse.move(thumb["x"] + thumb["width"] / 2, y := thumb["y"] + thumb["height"] + 6)
    page.mouse.down()
    for share in (0.9, 0.1, 1.1, 0.5, -0.05):
        page.mouse.move(track["x"] + share * track["width"], y, steps=3)
    page.mouse.up()
    for name in ("Disc", "Cactus", "Sphere", "Iris", "Spiral"):
        page.get_by_role("radio", name=name, exact=True).click()
    expect(page).to_have_url(re.compile("spiral.*shape=2%2C2$"))
    expect_agreement(page)


def test_changes_made_while_the_player_still_loads_end_on_the_last_one(visit):
    page, held = visit(reduced_motion="reduce"), []
    page.route("**/player/mount.js", lambda request: held.append(request))
    page.reload()
    for name in ("Disc", "Cactus", "Wave", "Cross", "Ring", "Spiral"):
        page.get_by_role("radio", name=name, exact=True).click()
        expect(page).to_have_url(re.compile(name.lower()))
        page.wait_for_selector(IDLE)
    held[0].continue_()
    expect_agreement(page)


def test_on_a_slow_line_a_second_gesture_does_not_undo_the_first(visit):
    page = visit("?version=1&seed=5", reduced_motion="reduce")
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { setTimeout(send.bind(this, data.slice()), 500) };
    }""")
    page.get_by_role("radio", name="Disc").click()
    page.get_by_text("Lattice: shape").click()
    page.get_by_text("Wrap the rows").wait_for()
    page.get_by_text("Conscience", exact=True).click()
    expect(page).to_have_url(re.compile("seed=5&data.name=disc&model.conscience=on$"))


def test_two_tabs_keep_their_own_runs_through_a_reload(visit):
    first, second = visit("?version=1&model.kind=kmeans"), visit("?version=1&seed=4")
    second.get_by_role("radio", name="Disc").click()
    first.get_by_role("radio", name="Wave").click()
    for page, link in (
        (first, "data.name=wave&model.kind=kmeans"),
        (second, "seed=4&data.name=disc"),
    ):
        expect(page).to_have_url(re.compile(f"{link}$"))
        page.reload()
        expect(page.locator(".somviz-player")).to_have_attribute("data-run", f"?version=1&{link}")


def test_a_switch_of_theme_and_of_page_in_mid_play_loses_nothing(visit):
    link = "?version=1&data.name=ring&model.kind=neural_gas"
    page = visit(link, color_scheme="light")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".somviz-player")).to_have_css("background-color", "rgb(17, 21, 28)")
    page.get_by_role("link", name="Glossary").click()
    page.get_by_text("Where the ideas came from").wait_for()
    page.get_by_role("link", name="Playground").click()
    expect_agreement(page)
    assert page.url.endswith(link)
    page.keyboard.press("End")
    expect_step(page, 20_000)
    fresh = visit(link, color_scheme="dark", reduced_motion="reduce")
    assert changed(pixels(fresh), pixels(page)) == 0


def test_the_keys_still_work_after_a_choice_from_a_list(visit):
    page = visit()
    choose(page, "Neighborhood", "Bubble")
    page.keyboard.press("End")
    expect_step(page, somviz.Experiment().steps)
