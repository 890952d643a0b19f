"""What a visitor does, and what they see."""

from contextlib import suppress
from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

BOARD = ".somviz-board[data-shows]"
IDLE = "[data-test-script-state=notRunning]"


def pixels(page, selector=".somviz-stage canvas"):
    image = Image.open(BytesIO(page.locator(selector).screenshot()))
    return np.asarray(image.convert("RGB"), dtype=int)


def changed(before, after):
    """How many pixels differ visibly."""
    return int(np.sum(abs(before - after).max(axis=2) > 12))


def expect_step(page, step):
    expect(page.locator(".somviz-player")).to_have_attribute("data-step", str(step))


def expect_slide(page, name):
    expect(page.locator(BOARD)).to_have_attribute("data-shows", name)


def pause_at(page, run, frame):
    for key in ["Home", *["ArrowRight"] * frame]:
        page.keyboard.press(key)
    expect_step(page, run.frames[frame])


def choose(page, label, option):
    """A list closes if the page scrolls under it, as it may while a drawer opens."""
    box = page.get_by_role("combobox", name=label).first
    for _ in range(4):
        if box.get_attribute("aria-expanded") != "true":
            box.click()
        with suppress(PlaywrightTimeout):
            return page.get_by_role("option", name=option).first.click(timeout=3000)
    raise AssertionError(f"{label} does not offer {option}")


def enter(page, label, text):
    box = page.get_by_role("spinbutton", name=label).first
    box.fill(text)
    box.press("Enter")


def on_picture(page, across, down):
    """The place on the page that lies those shares across and down the picture."""
    box = page.locator(".somviz-stage canvas").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def expect_agreement(page):
    """The player shows the address's experiment, or the page says why it cannot."""
    page.wait_for_function(
        """(idle) => {
          const plain = (link) => String(new URLSearchParams(link));
          const run = document.querySelector(".somviz-player")?.dataset.run;
          const refused = document.body.innerText.includes("This cannot be run");
          return document.querySelector(idle) && (refused || plain(run) === plain(location.search));
        }""",
        arg=IDLE,
        timeout=60_000,
    )
    expect(page.get_by_test_id("stException")).to_have_count(0)
