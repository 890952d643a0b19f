"""Stopwatches, and the tables that their readings go into."""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter
from typing import TypeVar

import numpy as np

from benchmarks.rig import peak_memory
from somviz.arrays import Floats
from somviz.engine.search import Search

Answer = TypeVar("Answer")
Row = tuple[str | float, ...]


def timed(work: Callable[[], Answer]) -> tuple[float, Answer]:
    began = perf_counter()
    answer = work()
    return perf_counter() - began, answer


def best_times(*contenders: Callable[[], Answer], rounds: int = 3) -> list[tuple[float, Answer]]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    laps = [[timed(contender) for contender in contenders] for _ in range(rounds)]
    return [min(own, key=lambda lap: lap[0]) for own in zip(*laps, strict=True)]


def cost(process: int, stopwatch: Callable[[], float]) -> str:
    """The seconds that it returns, and a process's peak megabytes meanwhile."""
    Path(f"/proc/{process}/clear_refs").write_text("5")  # forget the peak so far
    return in_brief(stopwatch(), peak_memory(process))


def in_brief(seconds: float, megabytes: float) -> str:
    return f"{float(f'{max(seconds, 0.001):.2g}'):g} ({megabytes:.0f})"


def error_of(weights: Floats, data: Floats) -> float:
    """The quantization error."""
    return float(Search(data, "euclidean").nearest(weights.astype(np.float64)).distance.mean())


def print_table(rows: Iterable[Row]) -> None:
    """As Markdown, with the first row as its head. Numbers get two digits, or are whole."""
    for index, row in enumerate(rows):
        cells = (x if isinstance(x, str) else f"{x:.0f}" if x >= 9.95 else f"{x:#.2g}" for x in row)
        print(
            "| " + " | ".join(cells) + " |" + f"\n{'|---' * len(row)}|" * (index == 0), flush=True
        )
