"""Take the pictures in `assets/` from the real app."""

from benchmarks.rig import ROOT, SOMVIZ, chromium, new_page, serving
from somviz.models.kinds import MODELS

_PICTURES = {
    "playground": "?model.lattice.shape=12,12&at=900",
    "five-models": f"compare?data.name=two_rings&vary=model&values={';'.join(MODELS)}",
}


def main() -> None:
    with chromium() as browser, serving(*SOMVIZ) as app:
        for name, link in _PICTURES.items():
            page = new_page(browser, reduced_motion="reduce")
            page.goto(app + link)
            page.wait_for_selector(".js-line", state="attached", timeout=90_000)
            page.wait_for_timeout(2000)
            page.screenshot(path=ROOT / "assets" / f"{name}.png")


if __name__ == "__main__":
    main()
