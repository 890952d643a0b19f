"""Maxnet, round by round."""

import numpy as np
from markupsafe import Markup

from somviz.arrays import Floats
from somviz.boards.bars import bars
from somviz.boards.board import Board
from somviz.boards.markup import Content, beside, join, marked, row, slot, sub, table, tag, verdict
from somviz.boards.notation import listing, number
from somviz.boards.wiring import maxnet_ring
from somviz.engine.maxnet import Contest
from somviz.engine.races import Moment
from somviz.networks import maxnet
from somviz.words import count

_FIRST, _LAST = 40, 10  # the rounds that are shown of a very long contest


def maxnet_board(values: Floats, epsilon: float, theta: float) -> Board:
    contest = maxnet(values, epsilon, theta)
    rounds = Rounds(values, contest, epsilon, theta)
    top = max(a.max() for a in rounds.activations)
    return Board(
        join(
            beside(slot("bars"), slot("network"), shares=(3, 2)),
            slot("caption", "p.caption"),
            rounds.table(height=270),
            verdict(_outcome(values, contest, epsilon, theta), is_good=contest.winner is not None),
        ),
        rounds.names,
        {
            "bars": [
                bars(Moment(a, a > 0), top, rounds.winner_at(n), height=240)
                for n, a in rounds.shown
            ],
            "network": [maxnet_ring(a, top, epsilon, theta) for _, a in rounds.shown],
            "caption": [rounds.caption(n) for n, _ in rounds.shown],
        },
    )


class Rounds:
    """A contest's rounds, from its start to one more than it needs, which shows it at rest."""

    def __init__(self, values: Floats, contest: Contest, epsilon: float, theta: float) -> None:
        self._contest, self._epsilon, self._theta = contest, epsilon, theta
        self.activations = [values, *contest.rounds]
        if contest.winner is not None:  # with no rival left, only its own loop acts on the winner
            self.activations.append(theta * self.activations[-1])
        last = len(self.activations) - 1
        self.shown = [
            (n, a) for n, a in enumerate(self.activations) if not _FIRST < n < last - _LAST
        ]
        self.names = [f"Round {n:,}" if n else "Start" for n, _ in self.shown]

    def winner_at(self, n: int) -> int | None:
        return self._contest.winner if n >= len(self._contest.rounds) else None

    def table(self, height: int, noun: str = "Unit") -> Markup:
        rows = []
        for slide, (n, a) in enumerate(self.shown):
            if n > slide == _FIRST + 1:
                gap = f"… {count(n - slide, 'round')} left out …"
                rows.append(tag("tr", tag("td", gap, colspan=len(a) + 1)))
            cells = (marked(number(x, noise=0), j == self.winner_at(n)) for j, x in enumerate(a))
            rows.append(row(f"{n:,}" if n else "Start", *cells, data_slide=slide))
        units = range(1, len(self.activations[0]) + 1)
        return table(["Round", *(f"{noun} {unit}" for unit in units)], rows, height)

    def caption(self, n: int) -> Markup:
        if n == 0:
            rule = join(sub("a", "j"), " ← max(0, θ · ", sub("a", "j"), " − ε · the others' sum)")
            return join("In each round all units change at once: ", rule, ".")
        if n > len(self._contest.rounds):
            fate = (
                "nothing changes: the state is stable" if self._theta == 1 else "it is only scaled"
            )
            return join(f"No rival is left to inhibit the winner, so {fate}.")
        before, after = self.activations[n - 1 : n + 1]
        j = int(before.argmax())
        own, others, new = (
            number(x, noise=0) for x in (before[j], before.sum() - before[j], after[j])
        )
        sums = (
            f"max(0, {number(self._theta)} · {own} − {number(self._epsilon)} · {others}) = {new}."
        )
        return join("The leader: ", sub("a", j + 1), f" = {sums} ", self._event(n))

    def _event(self, n: int) -> Content:
        before, after = self.activations[n - 1 : n + 1]
        if not after.any():
            return tag("b", "Too much inhibition: even the leader is silenced.")
        fallen = np.flatnonzero((before > 0) & (after == 0))
        silenced = f"Silenced: {listing(fallen, 'unit')}. " if len(fallen) else ""
        if self._contest.tied and n == len(self._contest.rounds):
            return [silenced, tag("b", "Only equals are left, and they would stay equal.")]
        return silenced


def _outcome(values: Floats, contest: Contest, epsilon: float, theta: float) -> str:
    rounds = count(len(contest.rounds), "round")
    if contest.winner is not None:
        return f"Unit {contest.winner + 1} wins after {rounds}."
    if not values.any():
        return "No winner: every unit is silent from the start."
    if contest.tied:
        return (
            f"No winner: {listing(contest.tied, 'unit')} tie. Equals inhibit each other equally, "
            "so Maxnet can never part them."
        )
    return (
        f"No winner: after {rounds} every unit is silent. An ε of at most "
        f"{number(theta)}/{len(values)} is always safe, and {number(epsilon)} is too large here."
    )
