"""Thirty visitors on one server, speaking Streamlit's protocol with no browser. Needs Linux."""

import asyncio
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from pathlib import Path
from time import perf_counter

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig import SOMVIZ, STREAMLIT, chromium, server_figure, serving
from benchmarks.upload import saved_table, upload
from somviz.data.datasets import DATASETS

_VISITORS, _RUNS = 30, 1000
_PATIENCE = 30  # seconds, after which the baseline is given up on
_SHAPES = list(DATASETS)[:14]
_LARGEST = {
    "a 100×100 map of 500,000 steps": "?model.lattice.shape=100,100&model.phases.0.steps=400000",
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


async def _somviz(address: str) -> float:
    async with AsyncExitStack() as stack:
        *visitors, heavy = await _join(stack, address, _VISITORS + 1)
        form = "?version=1&seed={seed}&data.name={shape}"
        waits = [await _all_at_once(visitors, turn, form) for turn in range(_RUNS // _VISITORS + 2)]
        del waits[0]  # the first turn loads the engine
        usual, worst = float(np.quantile(waits, 0.95)), np.quantile(waits, 0.95, axis=1).max()
        print(f"30 at once, 95th percentile: {usual:.2f} s (in the worst turn {worst:.2f} s)")
        print(f"peak memory after {_RUNS:,} runs: {server_figure('status', 'VmHWM') / 1000:.0f} MB")

        alone = [await _ask(visitors[0], f"?seed={seed}") for seed in range(5000, 5020)]
        print(f"one visitor alone: {np.median(alone):.2f} s")
        for name, link in _LARGEST.items():
            await _beside(name, _ask(heavy, link), visitors[0])
        with saved_table(300_000, 20) as path:
            await _beside("a 46 MB upload", asyncio.to_thread(_upload, address, path), visitors[0])
        return usual


async def _beside(name: str, work: Coroutine[None, None, object], other: ClientConnection) -> None:
    job, waits = asyncio.create_task(work), [0.0]
    while not job.done():
        waits.append(await _ask(other, f"?seed={6000 + len(waits)}"))
    await job
    print(f"beside {name}: at most {max(waits):.2f} s")


def _upload(address: str, path: Path) -> None:
    with chromium() as browser:
        upload(browser, address, path)


async def _baseline(address: str, ours: float) -> None:
    async with AsyncExitStack() as stack:
        visitors = await _join(stack, address, _VISITORS)
        await _ask(visitors[0], "?side=2")
        try:
            asking = _all_at_once(visitors, 1, "?side=10&seed={seed}")
            wait = np.quantile(await asyncio.wait_for(asking, _PATIENCE), 0.95)
            print(f"baseline: {wait:.1f} s, {wait / ours:.0f}× as long")
        except TimeoutError:
            print(f"baseline: over {_PATIENCE} s, over {_PATIENCE / ours:.0f}× as long")


def main() -> None:
    with serving(*SOMVIZ) as app:
        ours = asyncio.run(_somviz(app))
    with serving(*STREAMLIT, "benchmarks/baseline_app.py", "--server.port") as app:
        asyncio.run(_baseline(app, ours))


if __name__ == "__main__":
    main()
