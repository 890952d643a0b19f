import shutil
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.rig import ROOT, SOMVIZ, STREAMLIT, serving


def test_streamlit_run_opens_the_same_app(visit):
    with serving(*STREAMLIT, "app.py", "--server.port") as address:
        expect(visit(at=address).locator(".st-key-outcome")).to_contain_text("Unfolded")


def test_a_built_wheel_runs_away_from_the_checkout(visit, tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    unwanted = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "build", "*.egg-info")
    shutil.copytree(ROOT, source, ignore=unwanted)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", source]
    subprocess.run(build, check=True, capture_output=True)
    shutil.unpack_archive(next(source.glob("dist/*.whl")), installed, "zip")
    with serving(*SOMVIZ, folder=installed) as address:
        page = visit(at=address)
        expect(page.locator(".st-key-outcome")).to_contain_text("Unfolded")
        expect(page.locator(".somviz-plot .js-line")).to_have_count(5)
    assert list(installed.rglob("*.nbi")), "the wheel's engine was not the one that ran"


def test_the_server_listens_on_one_loopback_address_only(server):
    # On Linux, a server that listens on every interface would answer at this address too.
    with pytest.raises((ConnectionError, TimeoutError)):
        socket.create_connection(("127.0.0.2", urlsplit(server).port), timeout=2)
