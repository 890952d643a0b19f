"""Four ways to find the winner, side by side on one clock."""

import numpy as np
from markupsafe import Markup

from somviz.arrays import Bools, Floats
from somviz.boards.bars import bars
from somviz.boards.board import Board
from somviz.boards.markup import beside, join, slot, tag, titled, verdict
from somviz.boards.notation import listing, number
from somviz.boards.plane import drawing
from somviz.boards.wiring import all_to_all, fan, node, on_circle
from somviz.engine.races import Race, ceiling
from somviz.networks import find_winner
from somviz.words import count

_MOST_TICKS = 120  # after which a race skips to its end

_WAYS = {
    "all_pairs": ("Everyone compares", "each unit in turn calls out; farther ones give up"),
    "inhibition": ("Maxnet", "units start at {ceiling} − D and inhibit each other"),
    "referee": ("One referee", "it reads each distance and keeps the least"),
    "threshold": ("A rising threshold", "the first unit that it reaches fires"),
}


def races_board(distances: Floats) -> Board:
    races, top = find_winner(distances), ceiling(distances)
    ticks = min(_MOST_TICKS, max(len(race.moments) for race in races.values()))
    panels = [
        titled(
            title,
            beside(slot(name), slot(f"{name} wiring"), shares=(3, 1)),
            tag("p.caption", tag("b", "Cost: "), _cost(name, races[name], len(distances))),
            note=how.format(ceiling=number(top)),
        )
        for name, (title, how) in _WAYS.items()
    ]
    slots = {}
    for name, race in races.items():
        *during, last = race.moments
        moments = [(moment, None) for moment in during[: ticks - 1]] + [(last, race.winner)]
        slots[name] = [
            bars(moment, top, winner, height=160, places=3) for moment, winner in moments
        ]
        slots[f"{name} wiring"] = [_wiring(name, moment.racing) for moment, _ in moments]

    least = np.flatnonzero(distances == distances.min())
    shortest = number(distances.min())
    sentence = f"All four find unit {least[0] + 1}, whose distance of {shortest} is least."
    if len(least) > 1:
        sentence = (
            f"A tie between {listing(least, 'unit')}. Only the referee breaks it unaided, by "
            "keeping the first; the others need a rule that the lowest number wins."
        )
    body = join(beside(panels[:2]), beside(panels[2:]), verdict(sentence, is_good=len(least) == 1))
    return Board(body, [f"Tick {tick + 1}" for tick in range(ticks)], slots, seconds=0.8)


def _cost(name: str, race: Race, units: int) -> str:
    wires, ticks = count(units * (units - 1), "wire"), len(race.moments)
    return {
        "all_pairs": f"{wires} and as many comparisons, m(m − 1): it grows with the square.",
        "inhibition": f"{wires} and {count(ticks - 1, 'round')}; a close race takes more. "
        "No unit needs to compare.",
        "referee": f"{count(units, 'wire')} and {count(units - 1, 'comparison')}, one after "
        "another, and all hangs on one node.",
        "threshold": f"one shared line and {count(ticks, 'tick')}. Where it passes two units at "
        "once, it must go back and rise in finer steps.",
    }[name]


def _wiring(name: str, racing: Bools) -> Markup:
    center = np.array([60.0, 95.0])
    places = on_circle(len(racing), (60, 95), 46)
    if name in ("referee", "threshold"):
        hub = node(center, 12, "min" if name == "referee" else "↑")
        wires = join(fan(places, center, "wire"), hub)
    else:
        wires = all_to_all(places, "wire" if name == "all_pairs" else "inhibiting")
    nodes = (node(place, 10, unit + 1, float(racing[unit])) for unit, place in enumerate(places))
    return drawing(120, 170, "How the units are wired", wires, nodes, kind="aside")
