"""One HTML file that holds the player, Plotly and a run, and needs nothing else."""

import gzip
import json
import posixpath
import re
from base64 import b64encode
from functools import cache

from somviz.boards.markup import tag
from somviz.outcome import describe
from somviz.player.files import PLOTLY, WEB
from somviz.player.measuring import measure_frames
from somviz.player.pack import pack
from somviz.player.views import Viewing
from somviz.run import Run

_STYLES = (
    "base.css",
    "player/transport.css",
    "player/player.css",
    "player/interference.css",
    "player/standalone.css",
)
_IMPORT = re.compile(r'(?<=from ")\.[^"]*(?=";)')


def page(run: Run, viewing: Viewing) -> bytes:
    packed = pack(run, measure_frames(run), viewing).encode()
    styles = "".join((WEB / name).read_text("utf-8") for name in _STYLES)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>somviz: a self-organizing map learns</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
<main>{tag("p", tag("b", "In the end: "), describe(run).sentence)}</main>
<script type="importmap">{json.dumps({"imports": _modules()})}</script>
<script type="text/plain" id="plotly">{_plotly()}</script>
<script type="text/plain" id="run">{_squeezed(packed)}</script>
<script type="module">import "somviz/player/standalone.js";</script>
</html>""".encode()


@cache
def _modules() -> dict[str, str]:
    """Each script as a data: address. Those have no folder, so imports get full names."""
    modules = {}
    for file in sorted(WEB.rglob("*.js")):
        name = f"somviz/{file.relative_to(WEB).as_posix()}"
        source = file.read_text("utf-8")
        for relative in set(_IMPORT.findall(source)):
            full = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            source = source.replace(f'from "{relative}"', f'from "{full}"')
        modules[name] = (
            f"data:text/javascript;charset=utf-8;base64,{b64encode(source.encode()).decode()}"
        )
    return modules


@cache
def _plotly() -> str:
    return _squeezed(PLOTLY.read_bytes())


def _squeezed(content: bytes) -> str:
    return b64encode(gzip.compress(content, compresslevel=5, mtime=0)).decode()
