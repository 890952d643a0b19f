"""Each control goes to both its ends. That gives a result or a message, and Back undoes it."""

from functools import partial
from itertools import takewhile

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from somviz.models.kinds import MODELS
from tests.browser.screen import IDLE, expect_agreement

_SMALL = "version=1&model.phases.0.steps=20&model.phases.1.steps=20&model.lattice.shape=3%2C3"
_REMEDIES = "&model.conscience=on&model.sprouting=on&model.noise=on"
_MODELS = {
    f"?{_SMALL}{_REMEDIES}": ["Lattice", "Phases", "Remedies", "Moving data"],
    "?version=1&model.kind=batch_som&model.lattice.shape=3": [],
    "?version=1&model.kind=kmeans&model.units=3": [],
    "?version=1&model.kind=neural_gas&model.units=3": [],
    "?version=1&model.kind=growing_gas&model.units=3&model.utility=on": ["Neighbors"],
}
_PLAIN = ("lessons", "hamming", "maxnet", "four-ways", "competitive", "draw", "photo", "salesman")
_PAGES = (
    *(f"{path}?version=1" for path in _PLAIN),
    f"compare?{_SMALL}",
    f"seeds?{_SMALL}&seeds=2",
    f"parameters?{_SMALL}&x_count=2&y_count=2&seeds=1",
    "magnification?version=1&steps=10000&seeds=1",
)
_KEYED = "[data-testid=stElementContainer][class*=st-key-]:not(.st-key-single, .st-key-board)"
_RESULT = ".somviz, [role=alert], .st-key-results button"
_VALUES = """() => JSON.stringify(
  [...document.querySelectorAll("[data-testid=stElementContainer] input:not(.somviz *)")]
    .map((input) => input.checked || input.value))"""


class Visitor:
    """Makes a gesture, and waits for Python's last word: the page may not show that it runs."""

    def __init__(self, page):
        self.page = page
        self._settle()

    def perform(self, gesture):
        with self.page.socket.expect_event("framereceived", _is_last, timeout=60_000):
            gesture()
        self._settle()

    def _settle(self):
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        self.page.wait_for_selector(IDLE)
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)

    def try_ends(self, key):
        """Return how many ends the control was not already at."""
        page, tried = self.page, 0
        before = page.url, page.evaluate(_VALUES)
        for move in moves(page, page.locator(f".{key}")):
            self.perform(move)
            tried += 1
            expect(page.get_by_test_id("stException")).to_have_count(0)
            expect(page.locator(_RESULT).first).to_be_visible()
            if page.url != before[0]:
                if "/?" in page.url:
                    expect_agreement(page)
                self.perform(page.go_back)
                assert (page.url, page.evaluate(_VALUES)) == before, key
        return tried


def _is_last(frame):
    message = ForwardMsg.FromString(frame)
    is_end = message.WhichOneof("type") == "script_finished"
    return is_end and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY


def keys_in(part):
    controls = part.locator(_KEYED)
    return controls.evaluate_all("(all) => all.map((one) => one.className.match(/st-key-\\S+/)[0])")


def moves(page, control):
    """Yield a gesture for each end of a control at which it does not already stand."""
    field, radios = control.locator("input:enabled").first, control.get_by_role("radio")
    if radios.count():
        ends = (end for end in (radios.first, radios.last) if not end.is_checked())
        yield from (partial(end.dispatch_event, "click") for end in ends)
        return
    kind = field.count() and (field.get_attribute("role") or field.get_attribute("type"))
    if kind == "switch":
        yield partial(field.dispatch_event, "click")
    for end, key, far in (("min", "Home", -1e8), ("max", "End", 1e8)):
        if kind == "range" and field.input_value() != field.get_attribute(end):
            yield partial(field.press, key)
        elif kind == "number":
            limit = min(float(field.get_attribute(end) or far), far, key=abs)
            if limit != float(field.input_value() or "nan"):
                field.fill(f"{limit:.15g}")
                yield partial(field.press, "Enter")
        elif kind == "combobox":
            field.focus()  # a list would close as the page scrolls to it
            page.evaluate("new Promise(requestAnimationFrame)")
            field.press("ArrowDown")
            page.get_by_role("listbox").wait_for()
            field.press(key)
            if page.locator("[role=option][data-focused]").get_attribute("aria-selected") != "true":
                yield partial(field.press, "Enter")
            page.keyboard.press("Escape")


@pytest.mark.parametrize("link", _PAGES)
def test_the_controls_of_each_other_page(visit, link):
    page = visit(link, ready=f"{IDLE} :is({_RESULT})", reduced_motion="reduce")
    visitor = Visitor(page)
    for drawer in page.get_by_text("Radius, decay, length 1").all():
        drawer.click()
    own = takewhile(lambda key: key != "st-key-kind", keys_in(page))  # the playground's follow
    assert sum(map(visitor.try_ends, own))


@pytest.mark.parametrize(("link", "drawers"), _MODELS.items(), ids=MODELS)
def test_the_controls_of_each_model(visit, link, drawers):
    page = visit(link, reduced_motion="reduce")
    visitor = Visitor(page)
    alike = () if link.endswith(_REMEDIES) else ("st-key-kind", "st-key-preset", "st-key-dataset")
    assert sum(visitor.try_ends(key) for key in keys_in(page) if key not in alike) >= 4
    for title in drawers:
        drawer = page.get_by_test_id("stExpander").filter(has_text=title)
        # A click by place could miss, while the drawer before still slides shut.
        toggle = partial(drawer.locator("summary").dispatch_event, "click")
        visitor.perform(toggle)
        assert sum(map(visitor.try_ends, keys_in(drawer))) >= 4
        visitor.perform(toggle)
