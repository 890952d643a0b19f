"""In Chromium: how long each page takes to answer a small, a usual and a far larger input."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page

from benchmarks import inputs, rig
from benchmarks.timing import Row, cost

_SHEETS = ("3,4", "7,13", "26,35")


class Trial(NamedTuple):
    path: str
    give: Callable[[Page, Any], object]
    inputs: Sequence[object]
    sizes: str


def _follow(form: str, page: Page, value: object) -> None:
    """Change the address as the back button would."""
    script = "(link) => {history.pushState({}, '', link); dispatchEvent(new Event('popstate'))}"
    page.evaluate(script, form.format(value))


def _type(label: str, page: Page, text: str) -> None:
    page.get_by_label(label).first.fill(text)
    page.keyboard.press("Tab")


def _upload(page: Page, path: Path) -> None:
    page.locator("input[type=file]").set_input_files(path)


def _draw(page: Page, pixels: int) -> None:
    page.mouse.move(600, 300)
    page.mouse.down()
    page.mouse.move(600 + pixels, 320)
    page.mouse.up()


def _on_sheets(path: str, more: str = "") -> Trial:
    form = f"?version=1&data.name=cactus&model.lattice.shape={{}}{more}"
    return Trial(path, partial(_follow, form), _SHEETS, "12, 91, 910 units")


def _trials(folder: Path) -> dict[str, Trial]:
    pictures = [inputs.picture(folder, side) for side in (200, 1000, 3200)]
    numbers = [" ".join(map(str, range(1, count + 1))) for count in (2, 5, 10)]
    patterns = ["\n".join(["1 -1 1"] * count) for count in (1, 4, 8)]
    vectors = ["\n".join(f"{n} 1 {n % 3}" for n in range(count)) for count in (2, 7, 40)]
    lessons = partial(_follow, "?version=1&stage=watch&lesson={}")
    steps = partial(_follow, "?version=1&seeds=3&steps={}")
    return {
        "playground": _on_sheets(""),
        "one step": _on_sheets("step", "&step=1500"),
        "side by side": _on_sheets("compare"),
        "64 seeds": _on_sheets("seeds"),
        "parameter map of 30 runs": _on_sheets("parameters", "&x_count=3&y_count=2"),
        "lessons": Trial("lessons", lessons, ["winner", "twists", "gases"], "the 1st, 7th, 12th"),
        "magnification": Trial(
            "magnification?steps=1000", steps, [30_000, 300_000, 3_000_000], "3·10⁴ to 3·10⁶ steps"
        ),
        "Hamming net": Trial("hamming", partial(_type, "Stored pat"), patterns, "1, 4, 8 patterns"),
        "Maxnet": Trial("maxnet", partial(_type, "Starting val"), numbers, "2, 5, 10 units"),
        "four ways": Trial("four-ways", partial(_type, "Distances"), numbers, "2, 5, 10 units"),
        "competitive": Trial(
            "competitive", partial(_type, "Inputs, one"), vectors, "2, 7, 40 rows"
        ),
        "drawing": Trial("draw", _draw, [4, 40, 400], "4, 40, 400 pixels"),
        "silhouette": Trial("silhouette", _upload, pictures, "0.04, 1, 10 megapixels"),
        "photo": Trial("photo", _upload, pictures, "0.04, 1, 10 megapixels"),
        "salesman": Trial(
            "salesman", partial(_type, "How many"), ["7", "61", "610"], "7, 61, 610 cities"
        ),
    }


def _cost(page: Page, give: Callable[[], object]) -> str:
    page.wait_for_selector(".st-key-results, .st-key-inspector")
    page.wait_for_selector("[data-test-script-state=notRunning]", timeout=90_000)
    page.wait_for_timeout(700)
    page.evaluate("window.answer = 0; void untilAnswered().then((wait) => window.answer = wait)")

    def wait() -> float:
        give()
        return page.wait_for_function("answer", polling=100).json_value() / 1000

    return cost(rig.server_id(), wait)


def rows() -> Iterator[Row]:
    yield "page", "inputs", "seconds (MB)"
    with rig.chromium() as browser, rig.serving(*rig.SOMVIZ) as app, TemporaryDirectory() as folder:
        page = rig.watch(browser, app, "[data-step]")
        for name, trial in _trials(Path(folder)).items():
            costs: list[str] = []
            for given in trial.inputs:
                if not costs or trial.give is _upload:  # a second file would first drop the first
                    page.goto(app + trial.path)
                costs.append(_cost(page, partial(trial.give, page, given)))
            yield name, trial.sizes, " / ".join(costs)
        page.goto(app + "step?step=30000")
        forward = page.get_by_label("One step forward").click
        yield "the next step", "three clicks", " / ".join(_cost(page, forward) for _ in range(3))
