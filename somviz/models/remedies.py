"""The settings of the online SOM's remedies for dead units."""

from typing import Annotated

from somviz.data.checks import LARGEST
from somviz.engine.conscience import COUNTS
from somviz.settings import OneOf, Settings, setting


class ConscienceSettings(Settings):
    counts: Annotated[str, OneOf(COUNTS)] = setting(
        "chosen",
        "Counts wins of",
        "Whose wins the conscience counts: the unit that it chose to learn, "
        "or, as in the lecture notes, the nearest unit.",
    )
    beta: float | None = setting(
        None, "β", "How quickly the win frequencies follow the latest wins.", ge=0, le=1
    )
    gamma: float | None = setting(
        None,
        "γ",
        "How strongly frequent winners are held back. The largest bias is γ/m, a distance.",
        ge=0,
        le=LARGEST,
    )

    def fitted(self, units: int, longest_side: float) -> tuple[float, float]:
        """β and γ."""
        beta = 0.02 / units if self.beta is None else self.beta
        return beta, 2 * units * longest_side if self.gamma is None else self.gamma


class FadingSettings(Settings):
    until: float = setting(
        0.6, "Lasts for", "The share of all steps after which the data is itself.", ge=0.01, le=1
    )


class SproutingSettings(FadingSettings):
    center: Annotated[str, OneOf(("mean", "origin"))] = setting(
        "mean", "Sprouts from", "The origin, as in the lecture notes, suits only data around it."
    )


class NoiseSettings(FadingSettings):
    amplitude: float | None = setting(
        None, "Amplitude", "The most that is added or taken away at first.", ge=0, le=LARGEST
    )
