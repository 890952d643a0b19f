"""From an upload to motion, with the server's peak memory and its writes to disk. Needs Linux."""

import io
import os
from pathlib import Path
from time import perf_counter

import numpy as np

from benchmarks.rig import SOMVIZ, chromium, server_figure, serving, watch


def _table(rows: int, columns: int) -> bytes:
    random = np.random.default_rng(rows)
    values = (
        random.normal(size=(rows, columns))
        + 3 * random.normal(size=(5, columns))[random.integers(5, size=rows)]
    )
    names = ",".join(f"x{k}" for k in range(columns))
    np.savetxt(file := io.BytesIO(), values, "%.4f", ",", header=names, comments="")
    return file.getvalue()


def main() -> None:
    print("| table | to the preview | to motion | peak memory | written to disk |")
    print("|---|---|---|---|---|")
    for rows, columns in ((10_000, 20), (100_000, 20), (5000, 300)):
        content = _table(rows, columns)
        with chromium() as browser, serving(*SOMVIZ) as app:
            page = watch(browser, app, "[data-chart=shares] svg")
            page.goto(app + "table")
            chooser = page.wait_for_selector("input[type=file]", state="attached")
            assert chooser
            path = Path(os.environ.get("TMPDIR", "/tmp"), "somviz-benchmark.csv")
            path.write_bytes(content)
            written, began = server_figure("io", "write_bytes"), perf_counter()
            chooser.set_input_files(path)
            page.wait_for_function("document.querySelector('.st-key-results button[kind=primary]')")
            previewed = perf_counter()
            page.evaluate(
                "clickToMotion(document.querySelector('.st-key-results button[kind=primary]'))"
            )
            moved = perf_counter()
            path.unlink()
            print(
                f"| {rows:,} × {columns} | {previewed - began:.1f} s | {moved - began:.1f} s",
                f"| {server_figure('status', 'VmHWM') / 1000:.0f} MB",
                f"| {server_figure('io', 'write_bytes') - written} bytes |",
                flush=True,
            )


if __name__ == "__main__":
    main()
