"""The `somviz` command."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from somviz.api import train
from somviz.experiment import Experiment
from somviz.exports.formats import FORMATS, format_of
from somviz.lessons.lesson import read_lessons
from somviz.sources import parse_experiment, read_file
from somviz.tables.reading import read_bytes


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if options.command == "run":
        _run(options.experiment, options.data, options.out)
        return
    if options.lessons:
        _add_lessons(options.lessons)
    from somviz.ui.server import serve  # Streamlit is slow to import, and `run` does not need it

    with suppress(KeyboardInterrupt), _blaming(None):
        serve(options.port, open_browser=not options.no_browser, share=options.share)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="somviz", description="Watch a self-organizing map learn. With no command: the app."
    )
    parser.add_argument("--port", type=_port, metavar="N", help="default: 8501, or the next free")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--share", action="store_true", help="let anyone on your network open it")
    parser.add_argument("--lessons", type=Path, metavar="FOLDER", help="check and add your lessons")
    summary = "train a map and print its final measures as JSON"
    run = parser.add_subparsers(dest="command").add_parser("run", help=summary, description=summary)
    run.add_argument(
        "experiment", nargs="?", type=Path, metavar="EXPERIMENT.json", help="default: the app's"
    )
    run.add_argument("--data", type=Path, metavar="FILE", help="a table to learn")
    run.add_argument("--out", type=Path, metavar="FILE", help=f"save as {', '.join(FORMATS)}")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"should be a number up to 65535, not {text!r}")
    return int(text)


def _run(file: Path | None, data: Path | None, out: Path | None) -> None:
    with _blaming(None):
        if out:
            format_of(out.name)  # a wrong suffix need not wait for the training
    with _blaming(file):
        experiment = parse_experiment(read_bytes(file)) if file else Experiment()
    with _blaming(data):
        table = read_file(data, experiment) if data else None
    if table:
        size = f"{len(table.values):,} rows of {', '.join(table.columns)}."
        print(size, *table.notes, sep="\n", file=sys.stderr)
    with _blaming(None):
        run = train(experiment, data=table, frames=None if out else 0)
        if out:
            run.save(out)
    print(json.dumps(run.metrics.as_dict(), indent=2))
    gc.freeze()  # or Python would spend a tenth of a second on sifting Numba's objects as it ends


def _add_lessons(folder: Path) -> None:
    with _blaming(folder):
        if not (lessons := read_lessons(folder)):
            raise ValueError("there is no .toml file in it")
        for name, lesson in lessons.items():
            if faults := lesson.faults():
                raise ValueError(f"{name}: {'; '.join(faults)}")
    os.environ["SOMVIZ_LESSONS"] = str(folder.resolve())


@contextmanager
def _blaming(file: Path | None) -> Iterator[None]:
    """End with a message, in place of a traceback."""
    try:
        yield
    except ValueError as error:
        sys.exit(f"somviz: {file}: {error}" if file else f"somviz: {error}")
