"""Every model, export and reader, through Python, the command line and the app, at three sizes."""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

import somviz
from benchmarks import inputs, rig
from benchmarks.timing import Row, cost, in_brief, timed
from somviz.experiment import Experiment
from somviz.exports.formats import FORMATS
from somviz.models.kinds import MODELS

_SHAPES = ((3, 4), (7, 13), (26, 35))
_ROWS, _COLUMNS = (150, 5000, 50_000), 13

Costs = tuple[str, str, str]  # in Python, on the command line and in the app


class Bench:
    def __init__(self, page: Page, address: str, folder: Path) -> None:
        self._page, self._address, self._folder = page, address, folder

    def model(self, kind: str, shape: tuple[int, int]) -> Costs:
        experiment = somviz.change(_som(shape), {"model.kind": kind})
        self._open(somviz.to_link(experiment), "[data-chart=shares] svg")
        dice = self._page.get_by_role("button", name="New seed")
        return (
            _in_python(lambda: somviz.train(experiment, frames=0).metrics.as_dict()),
            _on_command_line(self._saved(experiment)),
            cost(rig.server_id(), lambda: dice.evaluate("(dice) => clickToMotion(dice)") / 1000),
        )

    def exports(self, shape: tuple[int, int]) -> Iterator[Costs]:
        run, page = somviz.train(_som(shape)), self._page
        self._open(somviz.to_link(run.experiment), "[data-chart=shares] svg")
        page.keyboard.press("End")
        page.keyboard.press("s")

        def download(title: str) -> None:
            with page.expect_download(timeout=120_000) as coming:
                page.get_by_role("button", name=title).click()
            coming.value.path()

        page.get_by_role("button", name="Present").wait_for()
        for suffix, (title, _) in FORMATS.items():
            path = self._folder / f"run{suffix}"
            yield (
                _in_python(partial(run.save, path)),
                _on_command_line(self._saved(run.experiment), "--out", path),
                cost(rig.server_id(), partial(_seconds, partial(download, title))),
            )

    def reader(self, content: bytes) -> Costs:
        """The command also trains, and the app's time runs until the map moves."""
        (path := self._folder / "table").write_bytes(content)
        return (
            _in_python(partial(somviz.read_table, path)),
            _on_command_line("--data", path),
            cost(rig.server_id(), rig.uploader(self._page, self._address, path)),
        )

    def _open(self, link: str, ready: str) -> None:
        self._page.goto(self._address + link)
        self._page.wait_for_selector(ready, state="attached", timeout=90_000)

    def _saved(self, experiment: Experiment) -> Path:
        (path := self._folder / "experiment.json").write_text(experiment.model_dump_json())
        return path


def _som(shape: tuple[int, int]) -> Experiment:
    return somviz.change(Experiment(), {"data.name": "swiss_roll", "model.lattice.shape": shape})


def _seconds(work: Callable[[], object]) -> float:
    return timed(work)[0]


def _in_python(work: Callable[[], object]) -> str:
    """The first go loads code, the second counts what it allocates, and the third is timed."""
    work()
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return in_brief(_seconds(work), peak / 1e6)


def _on_command_line(*arguments: str | Path) -> str:
    # A forked child's own count would begin at this process's size, so it reports its peak itself.
    script = "import sys, somviz.cli; somviz.cli.main(); print(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "run", *arguments]
    seconds, done = timed(
        partial(subprocess.run, command, capture_output=True, check=True, text=True)
    )
    return in_brief(seconds, rig.peak_in(done.stdout))


def _row(name: str, sizes: list[Costs]) -> Row:
    return name, *(" / ".join(costs) for costs in zip(*sizes, strict=True))


def rows() -> Iterator[Row]:
    yield "seconds (MB): small / usual / ten times", "Python", "command line", "app"
    with rig.chromium() as browser, rig.serving(*rig.SOMVIZ) as app, TemporaryDirectory() as folder:
        bench = Bench(rig.watch(browser, app, "[data-step]"), app, Path(folder))
        for kind, model in MODELS.items():
            yield _row(model.title, [bench.model(kind, shape) for shape in _SHAPES])
        exports = zip(*(list(bench.exports(shape)) for shape in _SHAPES), strict=True)
        for suffix, sizes in zip(FORMATS, exports, strict=True):
            yield _row(f"saving `{suffix}`", list(sizes))
        for name, write in inputs.WRITERS.items():
            files = (write(inputs.clusters(count, _COLUMNS)) for count in _ROWS)
            yield _row(f"reading {name}", list(map(bench.reader, files)))
        wide = (inputs.csv(inputs.clusters(count // 10, 300)) for count in _ROWS)
        yield _row("reading CSV, 300 columns", list(map(bench.reader, wide)))
