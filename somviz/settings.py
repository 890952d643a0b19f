"""What every group of settings is made from."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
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


Group = TypeVar("Group", bound=Settings)


def validated(kind: type[Group], fields: object) -> Group:
    """Raises a ValueError of one line."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise ValueError(_explain(error)) from None


def _explain(error: ValidationError) -> str:
    """One line that names the field and what is wrong with it."""
    first = error.errors()[0]
    path = ".".join(map(str, first["loc"]))
    message = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    if first["type"] == "extra_forbidden":
        message = "there is no such setting"
    elif path and first["type"] != "value_error":
        message += f", not {first['input']!r:.40}"
    return f"{path}: {message}" if path else message
