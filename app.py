"""Start with `streamlit run app.py`."""

import streamlit as st

from somviz.ui.server import APP_OPTIONS
from somviz.ui.site import show_site

app = st.App(show_site, **APP_OPTIONS)
