"""What every group of settings is made from."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True, eq=False)
class OneOf:
    """Marks a text field that takes one of the names in a registry."""

    names: Collection[str]

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.literal_schema(list(self.names))


def setting(default: object, title: str, explanation: str, **bounds: Any) -> Any:
    return Field(default, title=title, description=explanation, **bounds)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _none_means_default(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {k: v for k, v in fields.items() if v is not None or k not in cls.model_fields}
