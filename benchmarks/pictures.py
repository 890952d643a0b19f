"""Take the pictures in `assets/` from the real app."""

from benchmarks.rig import ROOT, SOMVIZ, chromium, new_page, serving

# For each picture: its address, and the keys to press.
_PICTURES = {
    "playground": ("?model.lattice.shape=12,12", ["Home", *["ArrowRight"] * 100]),
}


def main() -> None:
    with chromium() as browser, serving(*SOMVIZ) as app:
        for name, (link, keys) in _PICTURES.items():
            page = new_page(browser)
            page.goto(app + link)
            page.wait_for_selector(".js-line", state="attached", timeout=90_000)
            for key in keys:
                page.keyboard.press(key)
            page.wait_for_timeout(2000)
            page.screenshot(path=ROOT / "assets" / f"{name}.png")


if __name__ == "__main__":
    main()
