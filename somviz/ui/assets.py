"""The files that the browser fetches from us, so that it need contact no other host."""

import gzip
import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from somviz.data.datasets import DATASETS
from somviz.figures.thumbnails import thumbnail
from somviz.player.files import PLOTLY, WEB

_TYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png"}

_FILES = {
    file.relative_to(WEB).as_posix(): file
    for file in sorted(WEB.rglob("*"))
    if file.suffix in _TYPES
}
_THUMBNAILS = {f"{name}.png": dataset for name, dataset in DATASETS.items()}

# The address changes with the contents, so browsers may keep each file for good.
_VERSION = hashlib.sha256(b"".join(map(Path.read_bytes, _FILES.values()))).hexdigest()[:8]
BASE = f"/somviz/{_VERSION}-{version('plotly')}"

_FILES["plotly.js"] = PLOTLY


@cache
def compressed(name: str) -> bytes:
    content = _FILES[name].read_bytes() if name in _FILES else thumbnail(_THUMBNAILS[name])
    return gzip.compress(content, compresslevel=4)


def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _FILES and name not in _THUMBNAILS:
        return Response(status_code=404)
    headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=31536000, immutable"}
    return Response(compressed(name), media_type=_TYPES[Path(name).suffix], headers=headers)


ROUTE = Route(BASE + "/{name:path}", _serve)
