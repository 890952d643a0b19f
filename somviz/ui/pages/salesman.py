"""A travelling salesman's ring, over random, clicked or uploaded cities."""

from functools import partial

import numpy as np
import streamlit as st

from somviz import limits
from somviz.arrays import Floats
from somviz.boards.plane import Plane
from somviz.boards.uses import PAD, points_board, tour_board
from somviz.links import View
from somviz.run import train
from somviz.streams import Purpose, Stream
from somviz.studies.salesman import tours
from somviz.tables.options import Reading
from somviz.tables.reading import Sheet
from somviz.ui import frame, study, uploads
from somviz.ui.screens import show_board

_SOURCES = ("Random", "Clicked", "From a file")
_DRAWN_UNITS = 40_000  # over all frames


def show() -> None:
    frame.opened(View)
    controls, results = frame.columns("worksheet")
    with controls:
        frame.introduce(
            "A salesman's ring",
            "A ring of units learns the cities. Neighbors on the ring end up near each other, so "
            "its order is a short tour, though seldom the shortest.",
        )
        source = st.segmented_control(
            "Cities",
            _SOURCES,
            default=_SOURCES[0],
            required=True,
            width="stretch",
            key="cities from",
            persist_state="session",
        )
    status = results.empty()
    with frame.explaining(status):
        with controls:
            seeds = st.slider("Seeds to try", 1, 20, 20, key="tries", persist_state="session")
            cities = dict(zip(_SOURCES, (_random, _clicked, _uploaded), strict=True))[source]()
        kind = "pointed" if source == "Clicked" else ""
        with results:
            if len(cities) < 3 and (kind or not len(cities)):
                status.markdown(
                    "Click to place at least three cities." if kind else "Choose a file."
                )
                show_board(points_board(cities, kind), point=_place_city)
                return
            found = study.kept((cities.tolist(), seeds), status, partial(tours, cities, seeds))
            frames = min(50, _DRAWN_UNITS // (4 * len(cities)))
            run = train(found[0].experiment, data=cities, frames=frames)
            board = tour_board(
                run, found, PAD if kind else Plane(cities[:, :2], 900, 580), kind or "wide"
            )
            show_board(board._replace(autoplay=not kind), point=_place_city)


def _random() -> Floats:
    count = st.number_input(
        "How many", 3, limits.CITIES, 50, 10, key="city count", persist_state="session"
    )
    st.session_state["city seed"] = st.session_state.get("city seed", 0) + st.button(
        "Other cities", width="stretch"
    )
    return Stream(st.session_state["city seed"], Purpose.DATA).uniform(count, 2) * [150, 100]


def _clicked() -> Floats:
    if st.button("Clear", width="stretch"):
        st.session_state["clicked cities"] = []
    return np.reshape(st.session_state.setdefault("clicked cities", []), (-1, 2))


def _place_city(place: list[float]) -> None:
    st.session_state["clicked cities"].append(PAD.point_at(np.array(place)).tolist())


def _uploaded() -> Floats:
    label = "TSPLIB, or a table of x and y"
    uploads.show_uploader(
        label, "city file", lambda content: st.session_state.update(city_content=content)
    )
    if (content := st.session_state.get("city_content")) is None:
        return np.empty((0, 2))
    table = Sheet(content, Reading()).table
    if len(table.columns) != 2:
        raise ValueError(
            f"cities need two columns of numbers, and the file has {len(table.columns)}"
        )
    st.text(" ".join(table.notes))
    return table.values
