"""The settings that the two gases share. They have no lattice, and learn their links."""

from typing import Any

from somviz import limits
from somviz.models.base import ModelSettings
from somviz.settings import setting


class Gas(ModelSettings):
    units: int = setting(
        100, "Units", "How many units the gas has, or grows to.", ge=2, le=limits.GAS_UNITS
    )
    max_age: int = setting(
        88,
        "Oldest link",
        "A link ages whenever one of its units wins, unless the other comes second. Past this age "
        "it is dropped. Too low, and the net frays; too high, and stale links stay.",
        ge=0,
        le=limits.STEPS,
    )

    @classmethod
    def sized(cls, units: int) -> dict[str, Any]:
        return {"units": min(max(2, units), limits.GAS_UNITS)}

    def check_work(self, steps: int, rows: int, dimensions: int) -> None:
        super().check_work(steps, rows, dimensions)
        limits.check_work(limits.GAS_WORK, steps=steps, units=self.units)
