"""A visitor's files. They live in that visitor's session, in memory, and nowhere else."""

from collections.abc import Callable

import streamlit as st

from somviz import limits
from somviz.data.records import FILES
from somviz.data.table import Table
from somviz.experiment import Experiment, FileSettings
from somviz.sources import load
from somviz.tables.reading import Sheet, digest_of
from somviz.ui import state

EXAMPLE_PHOTO = (FILES / "pagoda.jpg").read_bytes()
_EXAMPLES = {digest_of(EXAMPLE_PHOTO): EXAMPLE_PHOTO}

_KEPT = 3  # files, so that the back button finds an earlier one


def keep(content: bytes) -> str:
    """Return the digest by which an experiment names it."""
    files, digest = st.session_state.get("files", {}), digest_of(content)
    others = [(name, kept) for name, kept in files.items() if name != digest]
    st.session_state["files"] = dict([*others, (digest, content)][-_KEPT:])
    return digest


def content_of(settings: FileSettings) -> bytes | None:
    files = _EXAMPLES | st.session_state.get("files", {})
    return files.get(settings.digest)


def understood(settings: FileSettings, content: bytes) -> Sheet | Table:
    """Reading is slow, so the latest is remembered."""
    read_with, reading = st.session_state.get("reading", (None, None))
    if read_with != settings:
        st.session_state.pop("reading", None)  # its memory is needed
        reading = Sheet(content, settings) if settings.kind == "table" else load(content, settings)
        st.session_state["reading"] = (settings, reading)
    return reading


def table_at_hand(experiment: Experiment) -> Table | None:
    """The data in the experiment's file, if it names one and that is here."""
    if (settings := experiment.data.file) is None or (content := content_of(settings)) is None:
        return None
    reading = understood(settings, content)
    return reading.table if isinstance(reading, Sheet) else reading


def table_of(experiment: Experiment) -> Table | None:
    """Likewise, but if the file is not here, ask for it and end the page."""
    if experiment.data.file and content_of(experiment.data.file) is None:
        _ask_for(experiment.data.file)
        st.stop()
    try:
        return table_at_hand(experiment)
    except ValueError as error:
        raise ValueError(f"{error}. Its page is under Your data.") from None


def show_uploader(label: str, key: str, on_content: Callable[[bytes], object]) -> None:
    def receive() -> None:
        state.note_gesture()
        if file := st.session_state[key]:
            on_content(file.getvalue())

    st.file_uploader(label, key=key, on_change=receive, max_upload_size=limits.FILE_BYTES // 2**20)


def _ask_for(settings: FileSettings) -> None:
    def receive(content: bytes) -> None:
        if digest_of(content) == settings.digest:
            keep(content)
        else:
            state.refuse(ValueError("that is not the data which this link was made with"))

    def receive_text() -> None:
        state.note_gesture()
        receive(st.session_state["pasted again"].encode())

    st.info(
        "This link is to a run on private data, and **the data is not in the link.** Choose "
        "the same file to see the run, or pick another dataset."
    )
    show_uploader("The same file", "same file", receive)
    if settings.kind == "table":
        st.text_area(
            "Or, if it was pasted, the same text", key="pasted again", on_change=receive_text
        )
