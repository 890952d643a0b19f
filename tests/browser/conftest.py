import os

import pytest
from playwright.sync_api import expect

from benchmarks import rig

expect.set_options(timeout=20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """They share one server and one browser, so one worker takes them all."""
    for item in items:
        if "server" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("browser"))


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
def usual_context(browser):
    """Each tab is a new visitor all the same, and the shared cache saves it a second."""
    return rig.new_page(browser).context


@pytest.fixture
def visit(browser, usual_context, server):
    """Open the app as a new visitor. Any error or request to another host fails the test."""
    pages, faults = [], []

    def open_page(link="", *, at=server, ready=".somviz-player[data-step]", **options):
        page = rig.new_page(browser, **options) if options else usual_context.new_page()
        pages.append(page)
        own = (at, server, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: _is_fault(line) and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request))
        page.goto(at + link)
        page.wait_for_selector(ready, timeout=90_000)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
