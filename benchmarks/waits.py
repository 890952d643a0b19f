"""In Chromium: how long the other pages take to answer a click."""

import numpy as np
from playwright.sync_api import Browser

from benchmarks.rig import SOMVIZ, chromium, serving, watch

_STEP = "[aria-label='One step forward']"
_EXAMPLES = "[role=radio]:not([aria-checked=true])"
_DATASET = f".st-key-dataset {_EXAMPLES}"

# For each wait: the address, and what to click.
_CLICKS = {
    "next step, 10×10, early": ("step?step=40", _STEP),
    "next step, 10×10, conscience": ("step?step=30000&model.conscience=on", _STEP),
    "next step, 23×37": ("step?step=9000&model.lattice.shape=23,37", _STEP),
    "next step, 100×100": ("step?step=150000&model.lattice.shape=100,100", _STEP),
    "Maxnet, another example": ("maxnet", _EXAMPLES),
    "Hamming net, a bit flipped": ("hamming", "[data-pick]"),
    "competitive learning, example A or B": ("competitive", _EXAMPLES),
    "side by side, four runs": ("compare", _DATASET),
    "64 seeds": ("seeds", _DATASET),
    "8×8 parameter map, 5 seeds": ("parameters", _DATASET),
    "magnification": ("magnification", "button:has-text('New seed')"),
}


def _waits(browser: Browser, address: str, control: str) -> list[float]:
    page, waits = watch(browser, address, ".somviz-board[data-shows]"), []
    for _ in range(7):
        page.wait_for_timeout(1200)
        waits.append(page.locator(control).first.evaluate("(control) => clickToBoard(control)"))
    page.close()
    return waits


def main() -> None:
    print("| click | median | longest |\n|---|---|---|")
    with chromium() as browser, serving(*SOMVIZ) as app:
        for name, (link, control) in _CLICKS.items():
            waits = _waits(browser, app + link, control)
            print(f"| {name} | {np.median(waits):.0f} ms | {max(waits):.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
