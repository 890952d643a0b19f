"""Rows of a table: the first few as they were read, or those that belong to one unit."""

from collections.abc import Iterable, Sequence

import numpy as np
from markupsafe import Markup

from somviz.boards.board import Board
from somviz.boards.markup import join, row, table, tag, verdict
from somviz.boards.notation import number
from somviz.data.table import Table
from somviz.run import Run
from somviz.tables.reading import Sheet
from somviz.words import count

_MOST_ROWS, _MOST_COLUMNS, _PREVIEW = 100, 40, 12


def unit_board(run: Run, unit: int, step: int) -> Board:
    """The rows that a unit is nearest to after so many steps, the closest first."""
    nearest = (run.metrics if step == run.steps else run.metrics_at(step)).nearest
    data, when = run.training.table_at(step), f"{run.experiment.model.step_name} {step:,}"
    own = np.flatnonzero(nearest.first == unit)
    shown = own[nearest.distance[own].argsort(kind="stable")[:_MOST_ROWS]]
    texts = {**data.unused, **data.labels}
    weights = map(number, run.weights_at(step)[unit, :_MOST_COLUMNS])
    rows = [row(tag("b", "the unit"), *[""] * len(texts), *(tag("b", w) for w in weights), "")]
    for n in shown.tolist():
        cells = (*(column[n][:60] for column in texts.values()), *_values(data, n, 6))
        rows.append(row(f"{data.row_numbers[n]:,}", *cells, number(nearest.distance[n])))
    part = f"; these are the closest {len(shown)}" * (len(own) > len(shown))
    sentence = f"After {when}, it is the nearest unit to {count(len(own), 'row')}{part}."
    head = ["Row", *texts, *data.columns[:_MOST_COLUMNS], "Distance"]
    return Board(join(tag("p", sentence), table(head, rows, 440)))


def preview_board(sheet: Sheet, data: Table | None) -> Board:
    """What was understood. Where that makes no table, the cells as they stand."""
    if data is None:
        columns = [sheet.grid.cells(k)[:_PREVIEW] for k in range(len(sheet.names))[:_MOST_COLUMNS]]
        numbers = sheet.grid.file_rows[:_PREVIEW]
        rows = (row(n, *(column[i][:60] for column in columns)) for i, n in enumerate(numbers))
        return Board(table(["Row", *sheet.names[:_MOST_COLUMNS]], rows))

    texts = [*data.labels.values(), *data.unused.values()][:_MOST_COLUMNS]
    head = [
        *_headed(data.columns[:_MOST_COLUMNS], "feature"),
        *[*_headed(data.labels, "label"), *_headed(data.unused, "not used")][:_MOST_COLUMNS],
    ]
    rows = (
        row(f"{file_row:,}", *_values(data, n, 15), *(column[n][:60] for column in texts))
        for n, file_row in enumerate(data.row_numbers[:_PREVIEW].tolist())
    )
    size = f"{count(len(data.values), 'row')} × {count(len(data.columns), 'feature')}."
    return Board(join(verdict(tag("b", size), _notes(data.notes)), table(["Row", *head], rows)))


def _values(data: Table, n: int, digits: int) -> list[str]:
    return [f"{value:.{digits}g}".replace("-", "−") for value in data.values[n, :_MOST_COLUMNS]]


def _headed(names: Iterable[str], role: str) -> list[Markup]:
    return [join(name[:60], tag("span.line.muted", role)) for name in names]


def _notes(notes: Sequence[str]) -> Markup:
    return join(tag("span.line", note) for note in notes)
