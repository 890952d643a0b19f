"""From the command to its answer, with the engine compiled and on the very first start."""

import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import numpy as np
from playwright.sync_api import Browser

from benchmarks import rig
from benchmarks.timing import Row, timed


def _run() -> float:
    command = [sys.executable, "-m", "somviz", "run"]
    return timed(lambda: subprocess.run(command, check=True, capture_output=True))[0]


def _serve(browser: Browser) -> float:
    """The browser is open already, but has nothing in its cache."""
    page, began = rig.new_page(browser), perf_counter()
    with rig.serving(*rig.SOMVIZ) as app:
        page.goto(app)
        page.wait_for_selector("[data-step]", timeout=90_000)
        seconds = perf_counter() - began
        page.close()
    return seconds


def rows() -> Iterator[Row]:
    yield "seconds", "median of 5", "the very first time"
    with rig.chromium() as browser:
        for name, start in (
            ("`somviz run`", _run),
            ("`somviz`, to motion", lambda: _serve(browser)),
        ):
            with TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty):
                first = start()
            yield name, float(np.median([start() for _ in range(5)])), first
