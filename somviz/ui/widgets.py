"""Streamlit widgets tied to the experiment. Label, range and help come from the setting's field."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st
from pydantic.fields import FieldInfo

from somviz.paths import field_at, group_of, is_whole, names_at, spell, value_at
from somviz.settings import Settings
from somviz.ui import state

Changes = Mapping[str, object]


def bound(key: str, value: object, on_edit: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value`, and report what it is edited to."""
    # On another page the same key is a new widget, which knows nothing of the old one's value.
    session, placed = st.session_state, state.widgets_on_page()
    replaced = session.setdefault("replaced", {})
    if key not in placed or key not in session or session[key] != value:
        is_shown = key in placed and key in session
        replaced[key] = [*replaced.get(key, [])[-2:], session[key]] if is_shown else []
        session[key] = value
        placed.add(key)

    def hear() -> None:
        edit = partial(on_edit, session[key])
        if session[key] in replaced.get(key, []):
            state.doubt(edit)
        else:
            replaced[key] = []
            edit()

    return {"key": key, "on_change": hear}


def tied(key: str, value: object, to_changes: Callable[[Any], Changes]) -> dict[str, Any]:
    """Likewise, for a widget that changes the experiment."""
    return bound(key, value, lambda edited: state.apply(to_changes(edited)))


def about(path: str) -> dict[str, Any]:
    field = _field(path)
    return {"label": field.title, "help": field.description}


def choice(*paths: str, label: str = "", place: str = "", disabled: bool = False) -> None:
    """Pick a name for one setting, or for several at once."""
    values = {value_at(state.current(), path) for path in paths}
    names = names_at(paths[0])
    shown = values.pop() if len(values) == 1 and values <= set(names) else None
    texts = about(paths[0])
    texts["label"] = label or texts["label"]
    st.selectbox(
        options=names,
        format_func=spell,
        placeholder="Mixed" if len(paths) > 1 else "Given weights",
        filter_mode=None,
        disabled=disabled,
        **texts,
        **tied(place + paths[0], shown, lambda name: dict.fromkeys(paths, name)),
    )


def number(path: str, fitted: float | None = None, place: str = "", **options: Any) -> None:
    """Type a number. While the setting is unset, show its `fitted` value; clearing unsets it."""
    field, value = _field(path), value_at(state.current(), path)
    kind = int if is_whole(path, state.current().model.kind) else float
    texts = about(path)
    texts["label"] = options.pop("label", texts["label"])
    if value is None and fitted is not None:
        value = fitted if kind is int else float(f"{fitted:.3g}")
        texts["label"] += " *auto*"
    bounds: dict[str, Any] = {
        name: kind(getattr(mark, limit))
        for mark in field.metadata
        for name, limit in (("min_value", "ge"), ("max_value", "le"))
        if hasattr(mark, limit)
    }
    if field.default is None:
        options["value"] = None  # lets the box be cleared
    st.number_input(
        format="%d" if kind is int else "%g",
        placeholder="off" if fitted is None else "auto",
        **texts,
        **bounds,
        **options,
        **tied(place + path, value, lambda typed: {path: typed}),
    )


def switch(path: str, place: str = "") -> bool:
    """Turn a flag or a remedy on or off. Return whether it is on."""
    value = value_at(state.current(), path)
    off, on = (None, {}) if group_of(_field(path)) else (False, True)
    is_on = value is True or isinstance(value, Settings)
    st.toggle(**about(path), **tied(place + path, is_on, lambda now: {path: on if now else off}))
    return is_on


def row(**options: Any) -> Any:
    """Widgets side by side, on a phone too."""
    return st.container(horizontal=True, wrap=False, gap="xsmall", **options)


def _field(path: str) -> FieldInfo:
    return field_at(path, state.current().model.kind)
