"""The `somviz` command."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from somviz.experiment import Experiment, FileSettings
from somviz.run import train
from somviz.settings import explain
from somviz.sources import load
from somviz.tables.reading import read_bytes


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if options.command == "run":
        _run(options.experiment, options.data)
        return
    from somviz.ui.server import serve  # Streamlit is slow to import, and `run` does not need it

    with suppress(KeyboardInterrupt):
        serve(options.port, open_browser=not options.no_browser)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="somviz", description="Watch a self-organizing map learn. With no command: the app."
    )
    parser.add_argument("--port", type=_port, metavar="N", help="default: 8501, or the next free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    summary = "train a map and print its final measures as JSON"
    run = parser.add_subparsers(dest="command").add_parser("run", help=summary, description=summary)
    run.add_argument(
        "experiment", nargs="?", type=Path, metavar="EXPERIMENT.json", help="default: the app's"
    )
    run.add_argument("--data", type=Path, metavar="FILE", help="a table to learn")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"should be a number up to 65535, not {text!r}")
    return int(text)


def _run(file: Path | None, data: Path | None) -> None:
    with _blaming(file):
        experiment = Experiment.model_validate(json.loads(read_bytes(file)) if file else {})
    with _blaming(data):
        table = load(read_bytes(data), experiment.data.file or FileSettings()) if data else None
    if table:
        size = f"{len(table.values):,} rows of {', '.join(table.columns)}."
        print(size, *table.notes, sep="\n", file=sys.stderr)
    with _blaming(file or data):
        print(json.dumps(train(experiment, data=table, frames=0).metrics.as_dict(), indent=2))


@contextmanager
def _blaming(file: Path | None) -> Iterator[None]:
    """End with a message about a file, in place of a traceback."""
    try:
        yield
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        sys.exit(f"somviz: {file} is not JSON: {error}")
    except ValueError as error:
        sys.exit(f"somviz: {file}: {explain(error)}")
