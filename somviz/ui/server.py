"""The web server around the pages."""

import sys
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send

from somviz import limits
from somviz.ui import assets
from somviz.ui.network import announcement, local_address
from somviz.ui.site import show_site
from somviz.ui.warming import warm_up

# Starlette would write any upload over 1 MB to a temporary file.
MultiPartParser.spool_max_size = 2 * limits.FILE_BYTES


def _same_origin_only(app: ASGIApp) -> ASGIApp:
    """Turn away other sites' pages before Streamlit looks up our public address to judge them."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            if "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host"):
                return await send({"type": "websocket.close", "code": 1008})
        return await app(scope, receive, send)

    return guarded


@asynccontextmanager
async def _lifespan(_app: st.App) -> AsyncIterator[None]:
    # A run takes the interpreter back hundreds of times. While another visitor's file is being
    # read, it would wait Python's usual 5 ms each time.
    sys.setswitchinterval(0.0003)
    threading.Thread(target=warm_up, daemon=True).start()
    host, port = st.get_option("server.address"), st.get_option("server.port")
    print(announcement(host, port), flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(
            target=webbrowser.open, args=[f"http://{host}:{port}"], daemon=True
        ).start()
    yield


APP_OPTIONS: dict[str, Any] = {
    "routes": [assets.ROUTE],
    "middleware": [Middleware(_same_origin_only)],
    "lifespan": _lifespan,
}


def serve(port: int | None, open_browser: bool, share: bool = False) -> None:
    """Run the app until it is interrupted. With no port, take the first free one from 8501."""
    config = dict(
        _dotted(tomllib.loads(Path(__file__).with_name("config.toml").read_text("utf-8")))
    )
    if port is not None:
        config["server.port"] = port
    if share:
        host = local_address()
        config |= {"server.address": host, "server.allowedHosts": [host]}
    if not open_browser:
        config["server.headless"] = True
    st.App(show_site, **APP_OPTIONS).run(config=config)


def _dotted(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
