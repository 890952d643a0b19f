"""A bar for each unit. From one slide to the next, the bars glide."""

from markupsafe import Markup

from somviz.boards.markup import tag
from somviz.boards.notation import number
from somviz.engine.races import Moment


def bars(moment: Moment, top: float, winner: int | None, height: int, places: int = 4) -> Markup:
    def share(value: float) -> str:
        return f"--share: {100 * value / (top or 1):.2f}%"

    def bar(unit: int, value: float) -> Markup:
        state = "won" if unit == winner else "" if moment.racing[unit] else "out"
        speaking = "speaking" if unit == moment.speaker else ""
        label = tag("span", number(value, places, noise=0))
        return tag(f"div.{state}.{speaking}", label, tag("b", unit + 1), style=share(value))

    level = None if moment.level is None else tag("hr", style=share(moment.level))
    each = map(bar, range(len(moment.heights)), moment.heights)
    return tag("div.bars", each, level, style=f"--height: {height}px")
