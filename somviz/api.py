"""A run that can also save and display itself."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from numpy.typing import ArrayLike

from somviz import run as plain
from somviz.boards.markup import tag
from somviz.data.table import Data
from somviz.experiment import Experiment
from somviz.exports.formats import FORMATS, format_of
from somviz.links import from_query, query_of, without
from somviz.player.views import Viewing
from somviz.settings import validated


class Run(plain.Run):
    def save(
        self, path: str | PathLike[str], *, step: int | None = None, view: str = "auto"
    ) -> None:
        """In the format that the suffix names. A picture shows `step`, and a page `view`."""
        file, viewing = Path(path), validated(Viewing, {"view": view})
        content = format_of(file.name).write(self, self.steps if step is None else step, viewing)
        try:
            file.write_bytes(content)
        except OSError as error:
            raise ValueError(f"cannot write {file}: {error.strerror}") from None

    def _repr_html_(self) -> str:
        """In a notebook, the player."""
        page = FORMATS[".html"].write(self, self.steps, Viewing()).decode()
        return str(
            tag(
                "iframe", srcdoc=page, title="somviz", style="width: 100%; height: 640px; border: 0"
            )
        )


def train(
    experiment: Experiment | None = None,
    *,
    data: Data | None = None,
    weights: ArrayLike | None = None,
    frames: int | Sequence[int] | None = None,
    progress: plain.Progress | None = None,
) -> Run:
    """Run an experiment, or the default one. `somviz.run.train` explains the arguments."""
    run = plain.train(experiment, data=data, weights=weights, frames=frames, progress=progress)
    return Run(run.training, run.winners, run.checkpoints, run.frames)


def from_link(link: str) -> Experiment:
    """The experiment in an address of the playground, or in its query, however it is viewed.

    >>> from_link("http://127.0.0.1:8501/?version=1&seed=3&view=u_matrix&at=200&embed=true").seed
    3
    """
    return from_query(without(Viewing, query_of(link)))
