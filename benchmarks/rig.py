"""A real server and a real Chromium, for the benchmarks, the pictures and the browser tests."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parents[1]
SOMVIZ = (sys.executable, "-m", "somviz", "--no-browser", "--port")
STREAMLIT = (sys.executable, "-m", "streamlit", "run", "--server.headless=true")
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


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


def server_figure(file: str, name: str) -> int:
    """A number that Linux keeps on the somviz server that this process started."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    folders = (Path("/proc", child) for child in children)
    server = next(folder for folder in folders if b"somviz\0" in (folder / "cmdline").read_bytes())
    return int(re.findall(rf"^{name}:\s*(\d+)", (server / file).read_text(), re.MULTILINE)[0])
