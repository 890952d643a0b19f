"""What many runs show: a table of a comparison, a wall of seeds, a parameter map, magnification."""

from base64 import b64encode
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from somviz.boards.board import Board
from somviz.boards.markup import beside, join, plotted, row, swatch, table, tag, titled
from somviz.figures.colors import DISTINCT, LETTERS
from somviz.figures.magnification import magnification_figure
from somviz.figures.maps import map_thumbnail
from somviz.figures.parameter_map import parameter_figure
from somviz.measures.metrics import Summary
from somviz.outcome import is_twisted
from somviz.run import Run
from somviz.studies.comparison import SETTLED
from somviz.studies.magnification import Case
from somviz.studies.parameter_map import MEASURES, Results
from somviz.words import count, percent

_POOR = 0.05  # how far an error must be above the least of all seeds to be marked
_BY_CHANCE = 6  # standard errors, by which 64 samples of one shape seldom differ


def comparison_board(
    titles: Sequence[str], runs: Sequence[Run], settled: Sequence[int | None]
) -> Board:
    """A click reports a run's index."""
    rows = []
    for n, run in enumerate(runs):
        quantization, topographic, dead, entropy, folds = run.metrics.summary()
        cells = (
            [swatch(DISTINCT[n]), tag("b", LETTERS[n]), " ", titles[n]],
            f"{quantization:#.3g}",
            "never" if settled[n] is None else f"{run.experiment.model.step_name} {settled[n]:,}",
            "–" if topographic is None else percent(topographic),
            dead,
            "–" if entropy is None else f"{entropy:.3f}",
            "–" if folds is None else folds,
        )
        rows.append(row(*cells, tag("button.link", "Open", data_pick=n)))
    head = [
        "In the end",
        "Quantization error",
        "Settled by",
        *list(MEASURES.values())[2:],
        "Playground",
    ]
    note = f"The error has settled once it stays within {SETTLED:.0%} of its final value."
    return Board(join(table(head, rows), tag("p.muted", note)))


class Ending(NamedTuple):
    seed: int
    twisted: bool | None
    measures: Summary
    picture: bytes
    chance: float  # the standard error of the quantization error, if the seed has drawn the data


def ending_of(run: Run) -> Ending:
    experiment, distances = run.experiment, run.metrics.nearest.distance
    chance = distances.std() / len(distances) ** 0.5 if experiment.data.is_drawn_anew else 0.0
    picture = map_thumbnail(run)
    return Ending(experiment.seed, is_twisted(run), run.metrics.summary(), picture, chance)


def seeds_board(endings: Sequence[Ending]) -> Board:
    """A click reports a seed."""
    dead = [ending.measures.dead_units for ending in endings]
    errors = [ending.measures.quantization_error for ending in endings]
    notes = [_fault(ending) for ending in endings]
    if endings[0].twisted is not None:
        fault, faults = "twisted", [bool(ending.twisted) for ending in endings]
        hint = "Shaded cells are flipped, and a cross is a dead unit."
    else:
        least, chance = min(errors) or inf, np.median([ending.chance for ending in endings])
        poor, excesses = max(_POOR, _BY_CHANCE * chance / least), np.divide(errors, least) - 1
        gaps = [f"+{excess:.0%}" if excess > poor else "" for excess in excesses]
        notes = [note or gap for note, gap in zip(notes, gaps, strict=True)]
        kinds = {"with dead units": any(dead), "in a poorer optimum": any(gaps) or not any(dead)}
        fault, faults = " or ".join(filter(kinds.get, kinds)), list(map(bool, notes))
        hint = f"A cross is a dead unit. Errors over {poor:.0%} above the least are marked."

    headline = tag("b.headline", f"{sum(faults)} of {len(endings)} {fault}")
    spread = f"Quantization error {_spread(errors, '#.3g')}; dead units {_spread(dead, 'g')}."
    if wrinkled := sum(bool(e.measures.folds) and e.twisted is False for e in endings):
        spread = f"{wrinkled} with small folds only. {spread}"
    wall = tag("div.wall", map(_tile, endings, notes, faults))
    footnote = tag("p.muted", "Click a map to watch it learn. ", hint)
    return Board(join(tag("p", headline, " ", spread), wall, footnote))


def _fault(ending: Ending) -> str:
    folds, dead = ending.measures.folds, ending.measures.dead_units
    if ending.twisted:
        return "twisted"
    if dead:
        return f"{dead} dead"
    return count(folds, "fold") if folds else ""


def _spread(values: Sequence[float], form: str) -> str:
    low, middle, high = (format(value, form) for value in np.quantile(values, [0, 0.5, 1]))
    return low if low == high else f"{low} to {high}, median {middle}"


def _tile(ending: Ending, fault: str, is_bad: bool) -> Markup:
    picture = f"--picture: url(data:image/png;base64,{b64encode(ending.picture).decode()})"
    return tag(
        "button.bad" if is_bad else "button",
        tag("i", style=picture),
        tag("span", ending.seed, ": " * bool(fault), tag("b", fault)),
        data_pick=ending.seed,
        aria_label=f"Seed {ending.seed} {fault}".strip(),
    )


def parameter_board(results: Results, measure: str) -> Board:
    """A click reports a run's index."""
    notice = None
    if np.isnan(results.grid(measure)).all():
        notice = tag("p", f"“{MEASURES[measure]}” has no meaning for this map; here is its error.")
        measure = "quantization_error"
    grid, title = results.grid(measure), MEASURES[measure]
    seeds = count(grid.shape[-1], "seed")
    how = f"of {seeds}" if measure == "twisted" else f"median of {seeds}"
    hint = "Each dot is a run, and the band spans them. Click a dot to watch its run."
    if len(results.axes) == 2:
        hint = "Click a cell to watch its most typical run."
    figure = plotted(parameter_figure(results, measure), 570)
    return Board(
        join(
            notice,
            titled(title, figure, note=f"{how}; {len(results.measured):,} runs"),
            tag("p.muted", hint),
        )
    )


def magnification_board(cases: Sequence[Case]) -> Board:
    panels = []
    for case in cases:
        exponents = [fit.exponent for fit in case.fits]
        theory = "equal wins would give" if case.has_conscience else "Ritter's formula"
        slopes = tag(
            "p.slopes",
            tag("span.fitted", "fitted α = ", tag("b", f"{case.exponent:.3f}")),
            tag("span.muted", f" ({min(exponents):.2f} to {max(exponents):.2f}) "),
            tag("span.predicted", f"{theory} ", tag("b", f"{case.predicted:.3f}")),
        )
        title = f"Radius {case.radius}" + ", with a conscience" * case.has_conscience
        panels.append(titled(title, slopes, plotted(magnification_figure(case), 270)))
    note = (
        "Each dot is a unit of one run. Hollow ones, 2 + 2r at each end of the chain, are left out "
        "of the fit. α is the median over the seeds, with their range in brackets."
    )
    return Board(join(beside(panels[:2]), beside(panels[2:]), tag("p.muted", note)))
