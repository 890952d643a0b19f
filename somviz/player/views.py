"""The ways to look at a run. Some show the input space, and some the lattice itself."""

from typing import Annotated

from pydantic import Field

from somviz.links import View
from somviz.projection import Projection, onto_columns, onto_components
from somviz.settings import OneOf
from somviz.training import Training

TITLES = {
    "columns": "Input space",
    "components": "Principal components",
    "space": "3-D",
    "u_matrix": "U-matrix",
    "planes": "Component planes",
    "hits": "Hits",
    "labels": "Labels",
    "prototypes": "Prototypes",
}
OF_THE_LATTICE = ("u_matrix", "planes", "hits", "labels", "prototypes")
MOST_PLANES = 12
CONTROLS = ("preset", "data", "lattice", "schedules", "competition", "more")


class Viewing(View):
    """Columns and labels are given by their index."""

    view: Annotated[str, OneOf(("auto", *TITLES))] = "auto"
    across: int = Field(0, ge=0)  # also the first of the component planes
    up: int = Field(1, ge=0)
    label: int = Field(0, ge=0)
    at: int | None = Field(None, ge=0)  # the step at which playback opens, paused
    controls: str = Field("all", pattern=rf"^(all|none|(({'|'.join(CONTROLS)})(,|$))+)$")
    present: bool = False

    @property
    def shown_controls(self) -> list[str]:
        named = CONTROLS if self.controls == "all" else self.controls.split(",")
        return [name for name in CONTROLS if name in named and not self.present]

    def fitted(self, training: Training) -> "Viewing":
        """With whatever does not suit this data replaced by what does."""
        table = training.table
        dimensions, natural = len(table.columns), {"colors": "prototypes", "pixels": "prototypes"}
        usual = None if training.model.grows else natural.get(table.kind)
        usual = usual or {1: "columns", 2: "columns", 3: "space"}.get(dimensions)
        fits = max(self.across, self.up) < max(2, dimensions) and self.across < dimensions
        return Viewing(
            view=self.view if self.view in available(training) else usual or "components",
            across=self.across if fits else 0,
            up=self.up if fits else 1,
            at=self.at,
            present=self.present,
            label=self.label if self.label < len(table.labels) else 0,
        )

    def projection(self, training: Training) -> Projection:
        names = training.table.columns
        if self.view == "space" and len(names) > 3:
            return onto_components(training.data, 3)
        if self.view in ("space", "columns"):
            shown = [0, 1, 2] if self.view == "space" else [self.across, self.up]
            return onto_columns(shown if len(names) > 2 else [0, 1], names, training.scaling)
        return training.flat


def available(training: Training) -> list[str]:
    unfit: list[str] = []
    if len(training.table.columns) <= 2:
        unfit += ["components", "space"]
    if not training.table.labels:
        unfit.append("labels")
    if not training.lattice:
        unfit += OF_THE_LATTICE if training.model.grows else ["u_matrix"]
    return [name for name in TITLES if name not in unfit]


def choices(training: Training, viewing: Viewing) -> list[dict[str, object]]:
    """The lists that the player offers: each one's field, title, and values with their names."""
    table = training.table
    columns = list(enumerate(table.columns))
    lists: list[tuple[str, str, object]] = [
        ("view", "View", [(v, TITLES[v]) for v in available(training)])
    ]
    if viewing.view == "columns" and len(columns) > 2:
        lists += [("across", "Across", columns), ("up", "Up", columns)]
    if viewing.view == "planes" and len(columns) > MOST_PLANES:
        lists.append(("across", "From", columns[::MOST_PLANES]))
    if len(table.labels) > 1 and viewing.view in ("labels", "columns", "components", "space"):
        lists.append(("label", "Label", list(enumerate(table.labels))))
    return [dict(zip(("field", "title", "options"), each, strict=True)) for each in lists]
