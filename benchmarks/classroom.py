"""Thirty visitors on one server, speaking Streamlit's protocol with no browser. Needs Linux."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import inputs
from benchmarks.rig import (
    SOMVIZ,
    STREAMLIT,
    chromium,
    peak_memory,
    server_id,
    serving,
    uploader,
    watch,
)
from benchmarks.timing import Row
from somviz.data.datasets import DATASETS

_VISITORS, _RUNS = 30, 1000
_AT_ONCE = "30 at once, 95th percentile"
_SHAPES = list(DATASETS)[:14]
_LARGEST = {
    "a 100×100 map of 500,000 steps": "?model.lattice.shape=100,100&model.phases.0.steps=400000",
    "k-means with 10,000 units": "?model.kind=kmeans&model.units=10000&model.phases.0.steps=50",
    "a sweep of 5,120 runs": "parameters?x_count=16&y_count=16&seeds=20",
}


async def _ask(visitor: ClientConnection, link: str) -> float:
    """Seconds until the player's frames have come or, with no player, until the page is done."""
    request = BackMsg()
    request.rerun_script.page_name, _, request.rerun_script.query_string = link.partition("?")
    began, arrived = perf_counter(), None
    await visitor.send(request.SerializeToString())
    while True:
        message = ForwardMsg.FromString(await visitor.recv(decode=False))
        if message.delta.new_element.HasField("bidi_component"):
            arrived = perf_counter()
        if message.HasField("script_finished"):
            return (arrived or perf_counter()) - began


async def _join(stack: AsyncExitStack, address: str, count: int) -> list[ClientConnection]:
    stream = address.replace("http", "ws") + "_stcore/stream"
    joining = (
        connect(stream, max_size=None, ping_interval=None, proxy=None, close_timeout=0.1)
        for _ in range(count)
    )
    return [await stack.enter_async_context(each) for each in joining]


async def _all_at_once(visitors: list[ClientConnection], turn: int, form: str) -> list[float]:
    """Each changes to an experiment that no one has had. Return their waits."""
    seeds = range(turn * len(visitors), (turn + 1) * len(visitors))
    queries = (form.format(seed=seed, shape=_SHAPES[seed % len(_SHAPES)]) for seed in seeds)
    return await asyncio.gather(*map(_ask, visitors, queries))


async def _somviz(address: str) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        *visitors, heavy = await _join(stack, address, _VISITORS + 1)
        form = "?version=1&seed={seed}&data.name={shape}"
        waits = [await _all_at_once(visitors, turn, form) for turn in range(_RUNS // _VISITORS + 2)]
        del waits[0]  # the first turn loads the engine
        seconds = {
            _AT_ONCE: float(np.quantile(waits, 0.95)),
            "the same in the worst turn": np.quantile(waits, 0.95, axis=1).max(),
            "memory": peak_memory(server_id()),
        }
        alone = [await _ask(visitors[0], f"?seed={seed}") for seed in range(5000, 5020)]
        seconds["one visitor alone"] = float(np.median(alone))
        for name, link in _LARGEST.items():
            seconds[f"at most, beside {name}"] = await _beside(_ask(heavy, link), visitors[0])
        chosen = Event()
        uploading = asyncio.create_task(asyncio.to_thread(_upload, address, chosen))
        await asyncio.to_thread(chosen.wait, 120)
        seconds["at most, beside a 44 MB upload"] = await _beside(uploading, visitors[0])
        return seconds


async def _beside(work: Awaitable[object], other: ClientConnection) -> float:
    job, waits = asyncio.ensure_future(work), [0.0]
    while not job.done():
        waits.append(await _ask(other, f"?seed={6000 + len(waits)}"))
    await job
    return max(waits)


def _upload(address: str, chosen: Event) -> None:
    """This one visitor needs a browser. Its start, which a class's server would not feel, is left
    out of the time.
    """
    with chromium() as browser, TemporaryDirectory() as folder:
        (path := Path(folder, "table")).write_bytes(inputs.csv(inputs.clusters(300_000, 20)))
        upload = uploader(watch(browser, address + "table", "input[type=file]"), address, path)
        chosen.set()
        upload()


async def _baseline(address: str) -> float:
    async with AsyncExitStack() as stack:
        visitors = await _join(stack, address, _VISITORS)
        await _ask(visitors[0], "?side=2")
        return float(np.quantile(await _all_at_once(visitors, 1, "?side=10&seed={seed}"), 0.95))


def rows() -> Iterator[Row]:
    with serving(*SOMVIZ) as app:
        ours = asyncio.run(_somviz(app))
    with serving(*STREAMLIT, "benchmarks/baseline_app.py", "--server.port") as app:
        baseline = asyncio.run(_baseline(app))
    yield "a class", "until the frames have come"
    memory = ours.pop("memory")
    yield from ((name, f"{seconds:.2f} s") for name, seconds in ours.items())
    yield "30 at once, the baseline", f"{baseline:.0f} s, {baseline / ours[_AT_ONCE]:.0f}× as long"
    yield f"peak memory after {_RUNS:,} runs", f"{memory:.0f} MB"
