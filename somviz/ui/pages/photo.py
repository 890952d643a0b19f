"""Vector quantization: a photo in the colors of a map."""

import streamlit as st

from somviz.boards.uses import photo_board
from somviz.experiment import Experiment
from somviz.links import View
from somviz.paths import change
from somviz.run import train
from somviz.tables.pictures import open_picture, photo_table, pixels_of
from somviz.tables.reading import digest_of
from somviz.ui import frame, study, uploads
from somviz.ui.screens import show_board
from somviz.uses import quantize


def show() -> None:
    frame.opened(View)
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "A photo in few colors",
            "Each pixel is an input of three numbers. A map learns them, and each pixel then "
            "takes the color of its nearest unit: vector quantization.",
        )
        side = st.select_slider(
            "Map",
            (2, 3, 4, 6, 8, 12, 16),
            4,
            lambda n: f"{n} × {n}",
            key="palette",
            persist_state="session",
        )
        uploads.show_uploader(
            "Your own photo", "photo file", lambda content: st.session_state.update(photo=content)
        )
    content = st.session_state.get("photo", uploads.EXAMPLE_PHOTO)
    # The radius ends near 0, or neighbors would hold each unit away from its own colors.
    settings = {"model.lattice.shape": [side, side], "model.phases.1.radius.end": 0.1}
    file = {"kind": "photo", "digest": digest_of(content)}
    experiment = change(Experiment(), settings | {"data.file": file})

    def watch() -> None:
        uploads.keep(content)
        study.watch(experiment)

    with results, frame.explaining(results):
        pixels = pixels_of(open_picture(content))
        run = train(experiment, data=photo_table(content), frames=0)
        show_board(photo_board(pixels, quantize(run, pixels), (side, side)))
        controls.button("Watch the map learn it", type="primary", on_click=watch, width="stretch")
        if content == uploads.EXAMPLE_PHOTO:
            controls.caption("Photo by danielbuechele, CC BY 2.0.")
