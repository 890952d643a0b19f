"""The settings that the online and the batch SOM share."""

from functools import lru_cache
from math import prod
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from somviz import limits
from somviz.engine.lattice import Lattice
from somviz.engine.neighborhoods import NEIGHBORHOODS
from somviz.models.base import ModelSettings
from somviz.settings import OneOf, Settings, setting

_lattice = lru_cache(maxsize=16)(Lattice)  # the runs of a sweep share its tables


class LatticeSettings(Settings):
    shape: tuple[Annotated[int, Field(ge=1)], ...] = setting(
        (10, 10),
        "Lattice",
        "How the units are linked. A chain must wind to cover a flat shape; a sheet can lie flat.",
        min_length=1,
        max_length=3,
    )
    cells: Annotated[str, OneOf(("square", "hex"))] = setting(
        "square", "Cells", "A square cell links a unit to four others, a hexagonal one to six."
    )
    wrap: tuple[bool, ...] | None = setting(
        None,
        "Wrap",
        "Join an axis's ends: a chain becomes a ring, a sheet a cylinder or a torus.",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.units > limits.UNITS:
            size = " × ".join(map(str, self.shape))
            raise ValueError(f"a shape of {size} is over the limit of {limits.UNITS:,} units")
        if self.wrap is not None and len(self.wrap) != len(self.shape):
            raise ValueError(f"wrap needs one entry for each of the shape's {len(self.shape)} axes")
        if self.cells == "hex" and len(self.shape) != 2:
            raise ValueError("hex cells need a shape of two axes")
        if self.cells == "hex" and self.wraps[0] and self.shape[0] % 2:
            raise ValueError("hex cells need an even number of rows where the rows wrap")
        return self

    @property
    def units(self) -> int:
        return prod(self.shape)

    @property
    def wraps(self) -> tuple[bool, ...]:
        return self.wrap or (False,) * len(self.shape)

    def build(self) -> Lattice:
        return _lattice(self.shape, self.wraps, hexagonal=self.cells == "hex")


class OnLattice(ModelSettings):
    lattice: LatticeSettings = LatticeSettings()
    neighborhood: Annotated[str, OneOf(NEIGHBORHOODS)] = setting(
        "gaussian",
        "Neighborhood",
        "How the winner's pull h fades along the lattice; the lattice key shows it. "
        "With none, the winner learns alone and no order arises.",
    )

    @classmethod
    def sized(cls, units: int) -> dict[str, Any]:
        return {"lattice": {"shape": [round(units**0.5)] * 2}}

    @property
    def units(self) -> int:
        return self.lattice.units

    @property
    def has_neighborhood(self) -> bool:
        return self.neighborhood != "none"

    def build_lattice(self) -> Lattice:
        return self.lattice.build()

    @property
    def wide_radius(self) -> float:
        """One that reaches over the whole lattice."""
        return max(1.0, self.lattice.build().diagonal / 2)
