"""The largest job that somviz accepts. Anything larger is refused before work begins."""

from math import prod

UNITS = 10_000
POINTS = 1_000_000
PHASES = 8
STEPS = 10_000_000
WORK = 10_000_000_000  # steps × units × dimensions
PASSES = 10_000  # of a batch model
BATCH_WORK = 100_000_000_000  # passes × (inputs + units) × units × dimensions
GAS_UNITS = 1000
GAS_WORK = 500_000_000  # steps × units, since a gas also ranks its units or tends its links
EVENTS = 20
FRAME_VALUES = 50_000_000  # frames × units × dimensions
CHECKED_PASSES = 100_000  # passes of the data, if each is checked against a tolerance
TRACED_STEPS = 10_000  # of competitive learning, where every step is kept
TRACED_VALUES = 5_000_000  # steps × units × dimensions, likewise
COMPETITORS = 1000  # in Maxnet and the other ways to find a winner
ROUNDS = 10_000  # of Maxnet
FILE_BYTES = 50 * 2**20
UNPACKED_BYTES = 200_000_000  # of a workbook
COLUMNS = 1000
CELLS = 10_000_000
PIXELS = 50_000_000
CITIES = 1000
RUNS = 10_000  # in a sweep
SWEEP_WORK = 100_000_000_000  # (steps + inputs) × units × dimensions, summed over a sweep's runs
SWEEP_STEPS = 1_000_000_000  # steps + inputs, likewise


def check_work(limit: int, **factors: int) -> None:
    """The product of the factors, each named by what it counts."""
    if (work := prod(factors.values())) > limit:
        sizes = " × ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in factors.items())
        raise ValueError(
            f"the run has {sizes}{f', which is {work:,}' * (len(factors) > 1)}, and the limit is "
            f"{limit:,}; reduce the phases' steps{' or the units' * ('units' in factors)}"
        )


def check_sweep(sizes: list[tuple[int, int]]) -> None:
    """For each run, its steps plus its inputs, and its units × dimensions."""
    if len(sizes) > RUNS:
        raise ValueError(f"a sweep may have {RUNS:,} runs; reduce the values or the seeds")
    for what, total, limit in (
        ("steps", sum(steps for steps, _ in sizes), SWEEP_STEPS),
        ("steps × units × dimensions", sum(steps * size for steps, size in sizes), SWEEP_WORK),
    ):
        if total > limit:
            raise ValueError(
                f"{len(sizes):,} runs come to {total:,} {what}, {total / limit:.3g} times the "
                "limit; reduce the seeds, the values, the phases' steps or the units"
            )


def check_file(size: int) -> None:
    if size > FILE_BYTES:
        raise ValueError(f"the file is over the limit of {FILE_BYTES // 2**20} MB")


def check_cells(rows: int, columns: int, cells: int) -> None:
    for what, count, limit in (
        ("rows", rows, POINTS),
        ("columns", columns, COLUMNS),
        ("cells", cells, CELLS),
    ):
        if count > limit:
            raise ValueError(f"the table is over the limit of {limit:,} {what}")
