"""Take a run away as a file, or hand it on as a link."""

import html
from functools import partial
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from somviz.exports.formats import FORMATS
from somviz.links import to_query
from somviz.player.views import CONTROLS, Viewing
from somviz.run import Run
from somviz.ui import state

_QR_LETTERS = 600  # a denser code would not scan from the back of a room


@st.dialog("Save and share", width="large")
def show_sharing(run: Run, viewing: Viewing, step: int) -> None:
    files, link = st.columns([2, 3], gap="medium")
    with files.container(gap=None):
        for suffix, (title, write) in FORMATS.items():
            make = partial(write, run, step, viewing)
            st.download_button(
                title,
                make,
                f"somviz{suffix}",
                on_click="ignore",
                type="tertiary",
                icon=":material/download:",
            )
    with link.container(gap="xsmall"):
        _show_link(run, viewing, step)


def _show_link(run: Run, viewing: Viewing, step: int) -> None:
    shown = st.pills(
        "Controls that the link shows",
        CONTROLS,
        selection_mode="multi",
        default=viewing.shown_controls,
        format_func=str.capitalize,
        wrap=True,
    )
    changes = {
        "at": step
        if st.checkbox(f"Open paused at {run.experiment.model.step_name} {step:,}")
        else None,
        "controls": "all" if len(shown) == len(CONTROLS) else ",".join(shown) or "none",
    }
    own = Viewing(**viewing.model_dump() | changes).model_dump(exclude_defaults=True)
    home = st.context.url or ""
    address = (
        f"{home.rstrip('/')}/?{urlencode([*to_query(run.experiment), *own.items()], safe=',;')}"
    )
    frame = (
        f'<iframe src="{html.escape(address)}&amp;embed=true" width="100%" height="780"></iframe>'
    )
    st.code(address, language=None)
    st.caption("For a course page:")
    st.code(frame, language=None)
    if urlsplit(home).hostname in ("127.0.0.1", "localhost"):
        st.caption("This link opens where somviz runs. For a class, start `somviz --share`.")
    elif len(address) <= _QR_LETTERS:
        st.image(segno.make_qr(address).png_data_uri(scale=6), width=190)
    if st.button(
        "Present", icon=":material/co_present:", help="Large type, thick lines and no controls."
    ):
        state.apply_to_view(Viewing, present=True)
        st.rerun()
