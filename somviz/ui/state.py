"""A visitor's experiment, and their view of it, kept in step with the address bar."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

from somviz.experiment import Experiment
from somviz.links import Query, View, from_query, to_query, without
from somviz.models.kinds import MODELS
from somviz.paths import change, titled
from somviz.settings import validated

SomeView = TypeVar("SomeView", bound=View)

# With one of these changed, the units and the places that events name would be other ones.
_BENEATH_EVENTS = (
    "data.name",
    "data.rows",
    "data.file",
    "model.kind",
    "model.lattice",
    "model.units",
)


def open_address(kind: type[SomeView]) -> tuple[Experiment, SomeView]:
    """What to show. Raises ValueError if the address is bad."""
    _settle_doubts()
    session, query = st.session_state, address()
    has_switched = session.pop("switched", False)
    # The menu leads to a page with a bare address, and the experiment comes along.
    if not (session.pop("by_gesture", False) or (has_switched and not query)):
        experiment = from_query(without(kind, query))
        linked = _validated(kind, dict(query))
        # What was typed just before leaving a page may not have reached its address.
        known = view(kind) if has_switched else linked
        session[kind.__name__] = linked if linked.model_fields_set else known.suited(experiment)
        session["experiment"] = experiment
        if not has_switched:
            return current(), view(kind)
    else:
        session[kind.__name__] = view(kind).suited(current())
    own = view(kind).model_dump(exclude_defaults=True)
    wanted = dict(to_query(current())) | {name: str(value) for name, value in own.items()}
    if dict(query) != wanted:
        st.query_params.from_dict(wanted)
    return current(), view(kind)


def note_page(path: str) -> None:
    if (before := st.session_state.get("page")) != path:
        has_switched = before is not None
        st.session_state.update(page=path, switched=has_switched, by_gesture=False, widgets=set())


def widgets_on_page() -> set[str]:
    """The keys of those that have been shown since the visitor came to this page."""
    return st.session_state["widgets"]


def address() -> Query:
    return [(key, value) for key in st.query_params for value in st.query_params.get_all(key)]


def current() -> Experiment:
    return st.session_state.get("experiment") or Experiment()


def view(kind: type[SomeView]) -> SomeView:
    return st.session_state.get(kind.__name__) or kind()


def note_gesture() -> None:
    """Every control calls this. After a quick click the browser may report an outdated address,
    so the address leads only when no control was used, as with the back and forward buttons.
    """
    st.session_state["by_gesture"] = True


def doubt(edit: Callable[[], None]) -> None:
    """Hold back an edit to a value that we have replaced, since it may be only an echo.

    A gesture brings the values of all widgets, and a browser that has not yet had our answer to
    the one before sends old ones. Such an edit is the visitor's own only if it comes alone.
    """
    st.session_state.setdefault("doubts", []).append(edit)


def _settle_doubts() -> None:
    if doubts := st.session_state.pop("doubts", None):
        if len(doubts) == 1 and not st.session_state.get("by_gesture"):
            doubts[0]()
        note_gesture()


def adopt(experiment: Experiment) -> None:
    st.session_state["experiment"] = experiment
    note_gesture()


def apply(changes: Mapping[str, object]) -> None:
    """Change the experiment, or keep it as it is and note why."""
    is_cleared = bool(current().events) and any(p.startswith(_BENEATH_EVENTS) for p in changes)
    try:
        adopt(change(current(), {"events": [], **changes} if is_cleared else changes))
        st.session_state["events cleared"] = is_cleared
    except ValueError as error:
        refuse(error)


def switch_model(name: str) -> None:
    """A kind that the visitor has had before comes back as they left it, at the present size."""
    now, earlier = current().model, st.session_state.setdefault("models", {})
    earlier[now.kind] = now
    if name not in earlier or not isinstance(earlier[name].start, str):
        apply({"model.kind": name})
        return
    settings = earlier[name].model_dump(mode="json") | {"distance": now.distance}
    if earlier[name].units != now.units:
        settings |= MODELS[name].sized(now.units)
    apply({"model.kind": name, "model": settings})


def next_seed() -> None:
    apply({"seed": (current().seed + 1) % 2**32})


def adopt_view(new: View) -> None:
    st.session_state[type(new).__name__] = new
    note_gesture()


def apply_to_view(kind: type[View], **changes: object) -> None:
    try:
        changed = _validated(kind, view(kind).model_dump() | changes)
        changed.check(current())
        adopt_view(changed)
    except ValueError as error:
        refuse(error)


def refuse(error: ValueError) -> None:
    st.session_state["refusal"] = titled(str(error), current().model.kind)
    note_gesture()


def take_refusal() -> str | None:
    """Why the latest change was refused, if it was."""
    return st.session_state.pop("refusal", None)


def go_to(path: str) -> None:
    """Open another page, with the present experiment."""
    st.session_state["destination"] = path


def _validated(kind: type[SomeView], fields: Mapping[str, object]) -> SomeView:
    return validated(kind, {k: v for k, v in fields.items() if k in kind.model_fields})
