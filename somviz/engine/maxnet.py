"""Maxnet: every unit inhibits all the others, until at most one is left."""

from typing import NamedTuple

import numpy as np

from somviz import limits
from somviz.arrays import Floats


class Contest(NamedTuple):
    rounds: Floats  # (rounds, units): the activations after each round
    winner: int | None
    tied: tuple[int, ...]  # the units that share first place, if several do


def inhibit(a: Floats, epsilon: float, theta: float) -> Floats:
    """One round, for all units at once: a_j ← max(0, θ·a_j − ε·Σ a_k), over k ≠ j.

    >>> inhibit(np.array([1, 2, 5, 4, 3]), epsilon=0.2, theta=1).round(9).tolist()
    [0.0, 0.0, 3.0, 1.8, 0.6]
    """
    left = theta * a - epsilon * (a.sum() - a)
    return np.where(left > 1e-12 * theta * a, left, 0.0)  # what is 0 on paper is 0 here too


def settle(values: Floats, epsilon: float, theta: float) -> Contest:
    """Inhibit until one unit is left, or none, or only equals, which would shrink for ever."""
    rounds: list[Floats] = []
    a = leading = values
    while a.any() and a[a > 0].min() < a.max():
        if len(rounds) == limits.ROUNDS or not 1e-200 < a.max() < 1e200:
            raise ValueError(
                f"Maxnet has not settled after {len(rounds):,} rounds, at values near "
                f"{a.max():.1g}; raise epsilon, or bring theta nearer to 1"
            )
        rounds.append(a := inhibit(a, epsilon, theta))
        leading = a if a.any() else leading
    leaders = np.flatnonzero(leading == leading.max()).tolist()
    table = np.reshape(rounds, (len(rounds), len(values)))
    if len(leaders) > 1:
        return Contest(table, None, tuple(leaders))
    return Contest(table, leaders[0] if a.any() else None, ())
