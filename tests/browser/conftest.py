import os

import pytest
from playwright.sync_api import expect

from benchmarks import rig

expect.set_options(timeout=20_000)


def _is_fault(line):
    """On a page below the root, Streamlit finds its server by trying that page's path first."""
    return line.type == "error" and "/_stcore/" not in line.location["url"]


@pytest.fixture(scope="session")
def browser():
    if rig.CHROMIUM is None and not os.environ.get("CI"):
        pytest.skip("needs Chromium or Chrome on the PATH, or its path in CHROMIUM")
    with rig.chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def server():
    with rig.serving(*rig.SOMVIZ) as address:
        yield address


@pytest.fixture(scope="session")
def contexts():
    """By their options. Each tab is a new visitor all the same, and a warm cache saves a second."""
    return {}


@pytest.fixture
def visit(browser, contexts, server):
    """Open the app as a new visitor. Any error or request to another host fails the test."""
    pages, faults = [], []

    def open_page(link="", *, at=server, ready=".somviz-player[data-step]", **options):
        if str(options) not in contexts:
            contexts[str(options)] = browser.new_context(**{"viewport": rig.LAPTOP} | options)
        page = contexts[str(options)].new_page()
        pages.append(page)
        own = (at, server, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: _is_fault(line) and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request))
        page.on("websocket", lambda socket: setattr(page, "socket", socket))
        page.goto(at + link)
        page.wait_for_selector(ready, timeout=90_000)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
