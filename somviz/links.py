"""An experiment as the query of a web address: its version, and what differs from the defaults.

>>> to_link(from_query(query_of("?seed=3&model.lattice.shape=30,30&model.conscience=on")))
'?version=1&seed=3&model.lattice.shape=30,30&model.conscience=on'
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Self
from urllib.parse import parse_qsl, urlencode

from somviz import limits
from somviz.experiment import Experiment
from somviz.paths import change, field_at, group_of
from somviz.settings import Settings

Query = Sequence[tuple[str, str]]

_LISTS = ("model.lattice.shape", "model.lattice.wrap", "data.file.features", "data.file.labels")
_STREAMLITS = ("embed", "embed_options")
_TABLES = ("data.rows", "model.start")


class View(Settings):
    """What a page adds to the experiment in its link. Each field is one plain value."""

    def check(self, experiment: Experiment) -> None:
        """Raise ValueError if the two do not go together."""

    def suited(self, experiment: Experiment) -> Self:
        """This view or, if it is about settings that the model lacks, one that applies."""
        return self


def to_link(experiment: Experiment) -> str:
    return "?" + urlencode(to_query(experiment), safe=",;")


def query_of(link: str) -> Query:
    """From a whole address, or just its query."""
    query = link.partition("?")[2] if "?" in link or "://" in link else link
    pairs = parse_qsl(query.partition("#")[0].strip(), keep_blank_values=True)
    return [pair for pair in pairs if pair[0] not in _STREAMLITS]


def without(view: type[View], query: Query) -> Query:
    return [pair for pair in query if pair[0] not in view.model_fields]


def to_query(experiment: Experiment) -> Query:
    return [("version", str(experiment.version)), *_differences(experiment, "")]


def from_query(query: Query) -> Experiment:
    for path, count in Counter(path for path, _ in query).items():
        if count > 1:
            raise ValueError(f"{path}: is given {count} times")
    kind = change(Experiment(), dict(p for p in query if p[0] == "model.kind")).model.kind
    # Sorted, a group comes before its own settings.
    changes = {path: _parse(path, text, kind) for path, text in sorted(query)}
    for path in changes:
        group = path.rpartition(".")[0]
        if changes.get(group, {}) is None:
            raise ValueError(f"{path}: is set although {group} is off")
    return change(Experiment(), changes)


def salvage(query: Query) -> Experiment:
    """What is left of a damaged query without the settings that cannot be used."""
    kept: list[tuple[str, str]] = []
    parts: dict[str, list[tuple[str, str]]] = {}
    for path, text in query[:200]:  # an event stands or falls as a whole
        name = path.rpartition(".")[0] if path.startswith("events.") else f"{path}={text}"
        parts.setdefault(name, []).append((path, text))
    # Twice over, because one setting may be valid only together with a later one.
    for part in list(parts.values()) * 2:
        with suppress(ValueError):
            from_query([*kept, *part])
            kept += part
    return from_query(kept)


def _differences(settings: Settings, prefix: str) -> Iterator[tuple[str, str]]:
    for name, field in type(settings).model_fields.items():
        path, value = prefix + name, getattr(settings, name)
        if value == field.default:
            continue
        if isinstance(value, Settings):
            if field.default is None:
                yield path, "on"
            yield from _differences(value, f"{path}.")
        elif name in ("phases", "events"):
            if name == "phases" and len(value) != len(field.default):
                yield path, str(len(value))
            for index, each in enumerate(value):
                yield from _differences(each, f"{path}.{index}.")
        else:
            yield path, _format(value)


def _format(value: object) -> str:
    if isinstance(value, tuple):
        return (";" if value and isinstance(value[0], tuple) else ",").join(map(_format, value))
    return str(value).lower().removesuffix(".0")


def _parse(path: str, text: str, kind: str) -> object:
    field = field_at(path, kind)
    if path == "model.phases":
        if text not in map(str, range(1, limits.PHASES + 1)):
            raise ValueError(f"{path}: should be a number of phases from 1 to {limits.PHASES}")
        return [{}] * int(text)
    if group_of(field):
        if field.default is not None:
            raise ValueError(f"{path}: is a group of settings; name one of them")
        if text not in ("on", "off"):
            raise ValueError(f"{path}: should be on or off")
        return {} if text == "on" else None
    if path in _LISTS or path.endswith(".place"):
        return text.split(",") if text else []
    if path in _TABLES and not text.isalpha():
        return [row.split(",") for row in text.split(";")]
    return text
