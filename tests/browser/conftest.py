import os

import pytest
from playwright.sync_api import expect

from benchmarks import rig

expect.set_options(timeout=20_000)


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


@pytest.fixture
def visit(browser, server):
    """Open the app as a new visitor. Any script error or request to another host fails the test."""
    pages, faults = [], []

    def open_page(link="", *, at=server, ready=".somviz-player[data-step]", **options):
        page = rig.new_page(browser, **options)
        pages.append(page)
        own = (at, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request))
        page.goto(at + link)
        page.wait_for_selector(ready, timeout=90_000)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not faults
