"""In Chromium: painted frames a second, and the wait from a changed setting to motion."""

import numpy as np
from playwright.sync_api import Browser

from benchmarks.rig import SOMVIZ, STREAMLIT, chromium, serving, watch

_SIDES = (10, 17, 30, 60)
_WHOLE_RUN = 23  # seconds


def _player(browser: Browser, address: str) -> tuple[float, float, float, float]:
    """Frames a second over a whole run and in its worst 2 s; the median and the longest wait."""
    page = watch(browser, address, "[data-chart=shares] svg")
    page.keyboard.press("r")
    times = np.array(page.evaluate(f"paintTimes({_WHOLE_RUN})"))
    # A single step holds still for a moment on purpose, so the worst stretch is sought after them.
    worst = np.histogram(times, np.arange(4, _WHOLE_RUN - 1, 2))[0].min() / 2
    overall = np.sum(times >= 4) / (times[-1] - 4)
    waits = []
    for dataset in page.locator(".st-key-dataset button").all()[1:10]:
        waits.append(dataset.evaluate("(button) => clickToMotion(button)"))
        page.wait_for_timeout(2000)
    page.close()
    return overall, worst, float(np.median(waits)), max(waits)


def _baseline(browser: Browser, address: str) -> float:
    page = watch(browser, address, ".js-line")
    times = page.evaluate("paintTimes(8)")
    page.close()
    return (len(times) - 1) / (times[-1] - times[0])


def main() -> None:
    usual = (*STREAMLIT, "benchmarks/baseline_app.py", "--server.port")
    print("| lattice | frames a second | worst 2 s | baseline | ratio | change to motion |")
    print("|---|---|---|---|---|---|")
    with chromium() as browser, serving(*SOMVIZ) as app:
        for side in _SIDES:
            rate, worst, wait, longest = _player(
                browser, f"{app}?model.lattice.shape={side},{side}"
            )
            with serving(*usual) as baseline_app:
                baseline = _baseline(browser, f"{baseline_app}?side={side}")
            print(
                f"| {side}×{side} | {rate:.0f} | {worst:.0f} | {baseline:.1f}",
                f"| {rate / baseline:.0f}× | {wait:.0f} ms (longest {longest:.0f}) |",
                flush=True,
            )


if __name__ == "__main__":
    main()
