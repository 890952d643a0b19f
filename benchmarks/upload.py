"""From an upload to motion, with the server's peak memory and its writes to disk. Needs Linux."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from playwright.sync_api import Browser

from benchmarks.rig import SOMVIZ, chromium, server_figure, serving, watch

_WATCH = "document.querySelector('.st-key-results button[kind=primary]')"


@contextmanager
def saved_table(rows: int, columns: int) -> Iterator[Path]:
    """Five clusters, as a CSV file."""
    random = np.random.default_rng(rows)
    centers = 3 * random.normal(size=(5, columns))
    values = random.normal(size=(rows, columns)) + centers[random.integers(5, size=rows)]
    names = ",".join(f"x{k}" for k in range(columns))
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        np.savetxt(path, values, "%.4f", ",", header=names, comments="")
        yield path


def upload(browser: Browser, address: str, path: Path) -> tuple[float, float]:
    """Seconds from choosing the file to its preview, and to motion."""
    page = watch(browser, address + "table", "input[type=file]")
    began = perf_counter()
    page.locator("input[type=file]").set_input_files(path)
    page.wait_for_function(_WATCH, timeout=120_000)
    previewed = perf_counter()
    page.evaluate(f"clickToMotion({_WATCH})")
    moved = perf_counter()
    page.close()
    return previewed - began, moved - began


def main() -> None:
    print("| table | to the preview | to motion | peak memory | written to disk |")
    print("|---|---|---|---|---|")
    for rows, columns in ((10_000, 20), (100_000, 20), (5000, 300)):
        with saved_table(rows, columns) as path, chromium() as browser, serving(*SOMVIZ) as app:
            watch(browser, app, "[data-chart=shares] svg").close()
            written = server_figure("io", "write_bytes")
            previewed, moved = upload(browser, app, path)
            print(
                f"| {rows:,} × {columns} | {previewed:.1f} s | {moved:.1f} s",
                f"| {server_figure('status', 'VmHWM') / 1000:.0f} MB",
                f"| {server_figure('io', 'write_bytes') - written} bytes |",
                flush=True,
            )


if __name__ == "__main__":
    main()
