"""Read and change an experiment's settings by dotted path, such as `model.phases.0.steps`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, get_args

from pydantic.fields import FieldInfo

from somviz import limits
from somviz.experiment import Experiment
from somviz.models.kinds import MODELS, converted
from somviz.settings import OneOf, Settings, validated

_NUMBERED = {"phases": limits.PHASES, "events": limits.EVENTS}

_SPELLINGS = {name: kind.title for name, kind in MODELS.items()} | {
    "pca": "PCA",
    "events": "Interference",
    "hex": "Hexagonal",
    "conscience_nearest": "Conscience, nearest",
    "conscience_chosen": "Conscience, chosen",
}


def value_at(experiment: Experiment, path: str) -> Any:
    value: Any = experiment
    for name in path.split("."):
        value = value[int(name)] if isinstance(value, tuple) else getattr(value, name)
    return value


@lru_cache(maxsize=512)
def field_at(path: str, kind: str = "som") -> FieldInfo:
    """The declaration of a setting, with its title, help text and range, for a kind of model."""
    group: type[Settings] | None = Experiment
    names = iter(path.split("."))
    for name in names:
        if group is None or name not in group.model_fields:
            whose = f" for {kind}" if group is MODELS[kind] else ""
            raise ValueError(f"{path}: there is no such setting{whose}")
        field = group.model_fields[name]
        group = MODELS[kind] if name == "model" else group_of(field)
        if name in _NUMBERED and next(names, "0") not in map(str, range(_NUMBERED[name])):
            raise ValueError(f"{path}: {name} are numbered from 0 to {_NUMBERED[name] - 1}")
    return field


def group_of(field: FieldInfo) -> type[Settings] | None:
    """The class of the settings that a field holds, if it is not a plain value."""
    kinds = (field.annotation, *get_args(field.annotation))
    return next((k for k in kinds if isinstance(k, type) and issubclass(k, Settings)), None)


def change(experiment: Experiment, changes: Mapping[str, object]) -> Experiment:
    """A copy with new values, validated as a whole. A path into a remedy turns it on, and
    another kind of model keeps the size and the settings that apply to it.

    >>> change(Experiment(), {"model.conscience.gamma": 10}).model.conscience
    ConscienceSettings(counts='chosen', beta=None, gamma=10.0)
    """
    fields = experiment.model_dump(mode="json")
    kind: Any = changes.get("model.kind", experiment.model.kind)
    if kind != experiment.model.kind:
        try:
            fields["model"] = converted(experiment.model, kind)
        except ValueError as error:
            raise ValueError(f"model.{error}") from None
    for path, value in changes.items():
        field_at(path, kind)
        try:
            fields = _put(fields, path.split("."), value)
        except (TypeError, ValueError):
            raise ValueError(f"{path}: its group has been set to a single value") from None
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


def titled(message: str, kind: str) -> str:
    """A message that opens with a setting's path, with its name on screen in place of that.

    >>> titled("model.lattice: hex cells need two axes", "som")
    'Lattice: hex cells need two axes'
    """
    path, _, rest = message.partition(": ")
    try:
        title = field_at(path, kind).title
    except ValueError:
        return message
    name = next(name for name in path.split(".")[::-1] if not name.isdigit())
    return f"{title or spell(name)}: {rest}"


def spell(name: str) -> str:
    return _SPELLINGS.get(name, name.replace("_", " ").capitalize())


def names_at(path: str) -> list[str]:
    """The names that a setting may take."""
    field = field_at(path)
    nested = [mark for kind in get_args(field.annotation) for mark in get_args(kind)]
    return next(list(mark.names) for mark in field.metadata + nested if isinstance(mark, OneOf))


def is_whole(path: str, kind: str) -> bool:
    annotation = field_at(path, kind).annotation
    return int in (annotation, *get_args(annotation))
