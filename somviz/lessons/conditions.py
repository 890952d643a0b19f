"""Conditions on how a scene ends, such as "folds <= 2": whether they hold, and their words."""

import operator
import re
from typing import Annotated

from pydantic import Field

from somviz.words import percent

Facts = dict[str, float | None]

_FACTS = {
    "quantization_error": "quantization error",
    "topographic_error": "topographic error",
    "dead_units": "dead units",
    "win_entropy": "win entropy",
    "folds": "folds",
    "pieces": "connected pieces",
    "twisted": "twisted",
    "steps": "steps in all",
    "left_share": "units on the left",
    "ridge": "highest ridge ÷ median",
    "rounds": "rounds",
    "winner": "winner",
}
_TESTS = {"<=": operator.le, ">=": operator.ge, "=": operator.eq}
_CONDITION = rf"^({'|'.join(_FACTS)}) ({'|'.join(_TESTS)}) (-?\d+\.?\d*)$"
Condition = Annotated[str, Field(pattern=_CONDITION)]
_BOUNDS = {"<=": "at most ", ">=": "at least ", "=": ""}
_SHARES = ("topographic_error", "left_share")

UNSEEN = ("left_share", "ridge")  # the player does not show these


def parts(condition: str) -> tuple[str, str, str]:
    name, test, bound = re.findall(_CONDITION, condition)[0]
    return name, test, bound


def holds(condition: str, facts: Facts) -> bool:
    """With =, a fact is rounded to the digits given.

    >>> holds("folds <= 2", {"folds": 3}), holds("win_entropy = 0.73", {"win_entropy": 0.731})
    (False, True)
    """
    name, test, bound = parts(condition)
    if (value := facts.get(name)) is None:
        return False
    return _TESTS[test](
        round(value, len(bound.partition(".")[2])) if test == "=" else value, float(bound)
    )


def stated(name: str, facts: Facts) -> str:
    """In Markdown.

    >>> stated("left_share", {"left_share": 0.72})
    'Units on the left: **72.0%**'
    """
    if (value := facts.get(name)) is None:
        shown = "none"
    elif name == "twisted":
        shown = "yes" if value else "no"
    elif name in _SHARES:
        shown = percent(value)
    else:
        shown = f"{value:,}" if isinstance(value, int) else f"{value:#.3g}"
    return f"{_FACTS[name].capitalize()}: **{shown}**"


def worded(condition: str, facts: Facts) -> str:
    """The fact, and what is asked of it.

    >>> worded("twisted = 0", {"twisted": 1}), worded("folds <= 2", {"folds": 5})
    ('Twisted: **yes** (goal: no)', 'Folds: **5** (goal: at most 2)')
    """
    name, test, bound = parts(condition)
    if name == "twisted" and test == "=":
        bound = "yes" if float(bound) else "no"
    elif name in _SHARES:
        bound = f"{100 * float(bound):g}%"
    return f"{stated(name, facts)} (goal: {_BOUNDS[test]}{bound})"
