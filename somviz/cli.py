"""The `somviz` command."""

import argparse
import json
import sys
from contextlib import suppress
from pathlib import Path

from somviz.experiment import Experiment
from somviz.paths import explain
from somviz.run import train


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if options.command == "run":
        _run(options.experiment)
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
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"should be a number up to 65535, not {text!r}")
    return int(text)


def _run(file: Path | None) -> None:
    try:
        fields = json.loads(file.read_bytes()) if file else {}
        metrics = train(Experiment.model_validate(fields), frames=0).metrics
    except OSError as error:
        sys.exit(f"somviz: cannot read {file}: {error.strerror}")
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        sys.exit(f"somviz: {file} is not JSON: {error}")
    except ValueError as error:
        sys.exit(f"somviz: {file}: {explain(error)}")
    print(json.dumps(metrics.as_dict(), indent=2))
