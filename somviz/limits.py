"""The largest job that somviz accepts. Anything larger is refused before work begins."""

UNITS = 10_000
POINTS = 1_000_000
PHASES = 8
STEPS = 10_000_000
WORK = 10_000_000_000  # steps × units × dimensions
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


def check_work(steps: int, units: int, dimensions: int) -> None:
    if steps > STEPS:
        raise ValueError(f"the phases have {steps:,} steps in all, and the limit is {STEPS:,}")
    if (work := steps * units * dimensions) > WORK:
        raise ValueError(
            f"{steps:,} steps × {units:,} units × {dimensions:,} dimensions is {work:,}, and the "
            f"limit is {WORK:,}; reduce the phases' steps or the lattice's shape"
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
                "limit; reduce the seeds, the values, the phases' steps or the lattice's shape"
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
