"""What the browser's board is given. Besides HTML and SVG, the markup may use:

| attribute        | meaning                                                       |
| data-slot=name   | holds `slots[name][slide]`, or that list's last entry         |
| data-slide=k     | is marked during slide k, and a click leads there             |
| data-from=k      | appears at slide k                                            |
| data-pick=JSON   | a click reports "pick", with that value                       |
| data-figure=JSON | holds that Plotly figure; a click reports its `customdata`    |
| class=pointed    | a click in this drawing reports "point", with its coordinates |
| class=sketch     | a stroke in this drawing reports "stroke", with its places    |
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup


class Board(NamedTuple):
    body: Markup
    names: Sequence[str] = ("",)  # one for each slide
    slots: Mapping[str, Sequence[Markup]] = {}
    seconds: float = 1.0  # for each slide, when playing
    autoplay: bool = True  # from the first slide; else it opens at the last
    steps: tuple[int, int] | None = None  # if the slides show one step of many: which, of how many
