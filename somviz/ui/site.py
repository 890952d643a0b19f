"""What every page shares."""

from pathlib import Path

import streamlit as st

from somviz.ui import assets, state
from somviz.ui.pages import (
    competitive,
    hamming,
    inspector,
    lessons,
    magnification,
    maxnet,
    own_data,
    parameter_map,
    photo,
    playground,
    races,
    salesman,
    seeds,
    side_by_side,
)
from somviz.ui.turns import TURNS

_STYLE = Path(__file__).with_name("site.css").read_text("utf-8")
_HISTORY = f'<script type="module" src="{assets.BASE}/history.js"></script>'

_LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path d="M5 6 16 4 27 7 28 17 26 27 15 28 5 26 4 16ZM4 16 17 15 28 17M16 4 17 15 15 28"
 fill="none" stroke="#868d99" stroke-width="2"/>
<circle cx="5" cy="6" r="4" fill="#3054d6"/><circle cx="27" cy="7" r="4" fill="#cc3e2c"/>
<circle cx="5" cy="26" r="4" fill="#38c8e2"/><circle cx="26" cy="27" r="4" fill="#f2be1e"/>
</svg>"""


def show_site() -> None:
    TURNS.take()
    try:
        _show_page()
    finally:
        TURNS.give_way()


def _show_page() -> None:
    st.set_page_config(page_title="somviz", page_icon=_LOGO, layout="wide")
    # `st.html` would be drawn later than the page, which would first show unstyled.
    st.markdown(f"<style>{_STYLE}</style>", unsafe_allow_html=True)
    st.html(_HISTORY, unsafe_allow_javascript=True)
    st.logo(_LOGO)
    menu = {
        "": [
            st.Page(playground.show, title="Playground", default=True),
            st.Page(lessons.show, title="Lessons", url_path="lessons"),
            st.Page(inspector.show, title="One step", url_path=inspector.PATH),
            st.Page(lessons.show_glossary, title="Glossary", url_path="glossary"),
        ],
        "Winner-take-all": [
            st.Page(hamming.show, title="Hamming net", url_path="hamming"),
            st.Page(maxnet.show, title="Maxnet", url_path="maxnet"),
            st.Page(races.show, title="Four ways to find the winner", url_path="four-ways"),
            st.Page(competitive.show, title="Competitive learning", url_path="competitive"),
        ],
        "Compare": [
            st.Page(side_by_side.show, title="Side by side", url_path=side_by_side.PATH),
            st.Page(seeds.show, title="Many seeds", url_path="seeds"),
            st.Page(parameter_map.show, title="Parameter map", url_path="parameters"),
            st.Page(magnification.show, title="Magnification", url_path="magnification"),
        ],
        "Your data": [
            st.Page(own_data.show_table, title="Upload or paste a table", url_path="table"),
            st.Page(own_data.show_drawing, title="Draw the data", url_path="draw"),
            st.Page(own_data.show_silhouette, title="Fill a silhouette", url_path="silhouette"),
            st.Page(photo.show, title="A photo in few colors", url_path="photo"),
            st.Page(salesman.show, title="A salesman's ring", url_path="salesman"),
        ],
    }
    page = st.navigation(menu, position="top")
    if (destination := st.session_state.pop("destination", None)) is not None:
        st.switch_page(
            next(p for group in menu.values() for p in group if p.url_path == destination)
        )
    state.note_page(page.url_path)
    page.run()
