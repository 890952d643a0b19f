"""Print the tables of docs/performance.md: all of them, or those that are named. Needs Linux."""

import argparse
from importlib import import_module

from benchmarks.timing import print_table

_TABLES = (
    "engine",
    "settings",
    "batch",
    "sweep",
    "jobs",
    "pages",
    "start",
    "playback",
    "classroom",
    "limits",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("tables", nargs="*", help=", ".join(_TABLES))
    names = parser.parse_args().tables or _TABLES
    if unknown := set(names) - set(_TABLES):
        parser.error(f"there is no table {unknown.pop()}")
    for name in names:
        print_table(import_module(f"benchmarks.{name}").rows())
        print()


if __name__ == "__main__":
    main()
