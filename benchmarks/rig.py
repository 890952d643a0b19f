"""A real server and a real Chromium, for the benchmarks, the pictures and the browser tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parents[1]
SOMVIZ = (sys.executable, "-m", "somviz", "--no-browser", "--port")
STREAMLIT = (sys.executable, "-m", "streamlit", "run", "--server.headless=true")
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def serving(*command: str, folder: Path = ROOT) -> Iterator[str]:
    """Run a command that takes a port as its last argument. Yield the server's address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([*command, str(port)], cwd=folder, stdout=subprocess.DEVNULL)
    try:
        while not _is_listening(port):
            if server.poll() is not None:
                raise RuntimeError(f"{command} ended with code {server.returncode}")
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.kill()
        server.wait()


def _is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def new_page(browser: Browser, **options: Any) -> Page:
    """A visitor with no history, on a laptop unless told otherwise."""
    settings: dict[str, Any] = {"viewport": LAPTOP} | options
    return browser.new_context(**settings).new_page()


def watch(browser: Browser, address: str, ready: str) -> Page:
    """Open a page with the stopwatches of watch.js in it."""
    page = new_page(browser)
    page.add_init_script(path=ROOT / "benchmarks" / "watch.js")
    page.goto(address)
    page.wait_for_selector(ready, state="attached", timeout=90_000)
    return page


def uploader(page: Page, address: str, path: Path) -> Callable[[], float]:
    """Open the page for tables. The function uploads one, and returns the seconds to motion."""
    page.goto(address + "table")
    page.wait_for_selector("input[type=file]", state="attached")

    def upload() -> float:
        began, button = time.perf_counter(), ".st-key-results button[kind=primary]"
        page.locator("input[type=file]").set_input_files(path)
        page.locator(button).evaluate("(button) => clickToMotion(button)", timeout=120_000)
        return time.perf_counter() - began

    return upload


def server_id() -> int:
    """That of the somviz server which this process started."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return next(int(n) for n in children if b"somviz\0" in Path("/proc", n, "cmdline").read_bytes())


def peak_memory(process: int) -> float:
    return peak_in(Path(f"/proc/{process}/status").read_text())


def peak_in(status: str) -> float:
    """Megabytes, from what Linux says of a process."""
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000
