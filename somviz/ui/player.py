"""The player as a Streamlit component."""

from collections.abc import Callable

import streamlit as st

from somviz.ui import assets

_LOADER = f"""
export default async function (component) {{
  const {{ mount }} = await import(new URL("{assets.BASE}/mount.js", location.href).href);
  return mount(component);
}}
"""


def show_player(packed: bytes, on_new_seed: Callable[[], None]) -> None:
    # Inside a shadow root, Plotly's styles would not reach its charts.
    component = st.components.v2.component("somviz_player", js=_LOADER, isolate_styles=False)
    component(key="player", data=packed, on_new_seed_change=on_new_seed)
