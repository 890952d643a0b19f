"""Read and change an experiment's settings by dotted path, such as `model.phases.0.steps`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, get_args

from pydantic.fields import FieldInfo

from somviz import limits
from somviz.experiment import Experiment
from somviz.settings import OneOf, Settings, validated

_SPELLINGS = {
    "pca": "PCA",
    "hex": "Hexagonal",
    "conscience_nearest": "Conscience, nearest",
    "conscience_chosen": "Conscience, chosen",
}


def value_at(experiment: Experiment, path: str) -> Any:
    value: Any = experiment
    for name in path.split("."):
        value = value[int(name)] if isinstance(value, tuple) else getattr(value, name)
    return value


@lru_cache(maxsize=256)
def field_at(path: str) -> FieldInfo:
    """The declaration of the setting at `path`, with its title, help text and range."""
    group: type[Settings] | None = Experiment
    names = iter(path.split("."))
    for name in names:
        if group is None or name not in group.model_fields:
            raise ValueError(f"{path}: there is no such setting")
        field = group.model_fields[name]
        group = group_of(field)
        if name == "phases" and next(names, "0") not in map(str, range(limits.PHASES)):
            raise ValueError(f"{path}: phases are numbered from 0 to {limits.PHASES - 1}")
    return field


def group_of(field: FieldInfo) -> type[Settings] | None:
    """The class of the settings that a field holds, if it is not a plain value."""
    kinds = (field.annotation, *get_args(field.annotation))
    return next((k for k in kinds if isinstance(k, type) and issubclass(k, Settings)), None)


def change(experiment: Experiment, changes: Mapping[str, object]) -> Experiment:
    """A copy with new values, validated as a whole. A path into a remedy turns it on.

    >>> change(Experiment(), {"model.conscience.gamma": 10}).model.conscience
    ConscienceSettings(counts='chosen', beta=None, gamma=10.0)
    """
    fields = experiment.model_dump(mode="json")
    for path, value in changes.items():
        field_at(path)
        fields = _put(fields, path.split("."), value)
    return validated(Experiment, fields)


def _put(parent: Any, names: list[str], value: object) -> Any:
    """A copy of the nested dicts and lists, with `value` at the end of the path."""
    if not names:
        return value
    name, *rest = names
    if name.isdigit():
        items = list(parent or [])
        items += [{}] * (int(name) + 1 - len(items))
        items[int(name)] = _put(items[int(name)], rest, value)
        return items
    fields = dict(parent or {})
    return fields | {name: _put(fields.get(name), rest, value)}


def spell(name: str) -> str:
    return _SPELLINGS.get(name, name.replace("_", " ").capitalize())


def names_at(path: str) -> list[str]:
    """The names that a setting may take."""
    field = field_at(path)
    nested = [mark for kind in get_args(field.annotation) for mark in get_args(kind)]
    return next(list(mark.names) for mark in field.metadata + nested if isinstance(mark, OneOf))


def is_whole(path: str) -> bool:
    annotation = field_at(path).annotation
    return int in (annotation, *get_args(annotation))
