"""In Chromium: painted frames a second, and the wait from a changed setting to motion."""

from collections.abc import Iterator
from urllib.parse import urlencode

import numpy as np
from playwright.sync_api import Browser, Page

from benchmarks.rig import SOMVIZ, STREAMLIT, chromium, serving, watch
from benchmarks.timing import Row
from somviz import to_link
from somviz.models.kinds import MODELS
from somviz.studies.comparison import RACE, READY

_SIDES = (10, 30, 60)
_WHOLE_RUN, _SINGLE_STEPS = 23, 4  # seconds; the single steps pause on purpose
_RACE = READY["Dead-unit race"].comparison
_SEVERAL = {
    "five models": f"vary=model&values={';'.join(MODELS)}",
    "six lattices of 100 units": "vary=lattice&values=sheet;chain;ring;hexagonal;cylinder;torus",
    "the dead-unit race": f"{to_link(RACE)[1:]}&{urlencode(_RACE.model_dump())}",
}


def _frame_rates(page: Page) -> tuple[float, float]:
    """Frames a second over a whole run, and in its worst 2 s."""
    page.keyboard.press("r")
    times = np.array(page.evaluate(f"paintTimes({_WHOLE_RUN})"))
    began = _SINGLE_STEPS if times[-1] > _SINGLE_STEPS + 4 else 0  # k-means is soon at rest
    times = times[times >= began]
    worst = np.histogram(times, np.arange(began, max(times[-1], 3), 2))[0].min() / 2
    return len(times) / (times[-1] - began), worst


def _player(browser: Browser, address: str) -> tuple[float, float, float, float]:
    """The frame rates, and the median and the longest wait."""
    page = watch(browser, address, "[data-chart=shares] svg")
    rates, waits = _frame_rates(page), []
    for dataset in page.locator(".st-key-dataset button").all()[1:10]:
        waits.append(dataset.evaluate("(button) => clickToMotion(button)"))
        page.wait_for_timeout(2000)
    page.close()
    return *rates, float(np.median(waits)), max(waits)


def _baseline(browser: Browser, address: str) -> float:
    page = watch(browser, address, ".js-line")
    times = page.evaluate("paintTimes(8)")
    page.close()
    return (len(times) - 1) / (times[-1] - times[0])


def rows() -> Iterator[Row]:
    usual = (*STREAMLIT, "benchmarks/baseline_app.py", "--server.port")
    yield "run", "frames a second", "worst 2 s", "change to motion, ms", "longest", "baseline"
    with chromium() as browser, serving(*SOMVIZ) as app:
        for side in _SIDES:
            ours = _player(browser, f"{app}?model.lattice.shape={side},{side}")
            with serving(*usual) as baseline_app:
                baseline = _baseline(browser, f"{baseline_app}?side={side}")
            yield f"SOM, {side}×{side}", *ours, f"{baseline:.1f} frames a second"
        for kind in list(MODELS)[1:]:
            yield MODELS[kind].title, *_player(browser, f"{app}?model.kind={kind}"), ""
        yield "SOM, drifting data", *_player(browser, f"{app}?data.motion=drift"), ""
        for name, query in _SEVERAL.items():
            page = watch(browser, f"{app}compare?{query}", "[data-chart=radius] svg")
            yield name, *_frame_rates(page), "", "", ""
            page.close()
