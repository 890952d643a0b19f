"""The course: predict, watch, and meet a challenge."""

import os
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from somviz.boards.maxnet import maxnet_board
from somviz.lessons.conditions import UNSEEN, Facts, holds, parts, stated, worded
from somviz.lessons.lesson import TEXTS, Challenge, Lesson, Scene, read_lessons
from somviz.links import View
from somviz.paths import spell
from somviz.player.views import Viewing
from somviz.settings import OneOf
from somviz.ui import frame, state, widgets
from somviz.ui.runs import show_run
from somviz.ui.screens import show_board

_STAGES = {"predict": "1. Predict", "watch": "2. Watch", "challenge": "3. Challenge"}
_YES, _NO = ":blue[:material/check_circle:]", ":orange[:material/cancel:]"


class Place(View):
    lesson: str = ""
    stage: Annotated[str, OneOf(_STAGES)] = "predict"
    values: str = ""  # of this stage's controls, if they have been changed


@cache
def _course() -> dict[str, Lesson]:
    own = os.environ.get("SOMVIZ_LESSONS")
    return read_lessons(TEXTS) | (read_lessons(Path(own)) if own else {})


def show() -> None:
    _, place = frame.opened(Place)
    controls, results = frame.columns("lesson")
    with frame.explaining(results):
        course = _course()
        name = place.lesson or next(iter(course))
        with controls:
            _show_menu(course, name, place)
        if name not in course:
            raise ValueError(f"lesson: there is none called {name!r}")
        lesson = course[name]
        if place.stage == "predict":
            _show_prediction(name, lesson, controls, results)
        elif place.stage == "watch":
            _show_reveal(name, lesson, controls, results)
        else:
            _show_challenge(name, lesson.challenge, controls, results)


def show_glossary() -> None:
    frame.opened(View)  # the address keeps the experiment here too, for a reload
    st.container(width=820).markdown((TEXTS / "glossary.md").read_text("utf-8"), anchors=False)


def _go(name: str, stage: str = "predict") -> None:
    values = st.session_state.get(f"values {name} {stage}", "")
    state.apply_to_view(Place, lesson=name, stage=stage, values=values)


def _show_menu(course: dict[str, Lesson], name: str, place: Place) -> None:
    titles = {key: f"{n}. {course[key].title}" for n, key in enumerate(course, start=1)}
    tie = widgets.bound("lesson menu", name if name in course else None, _go)
    st.selectbox(
        "Lesson",
        titles,
        format_func=titles.__getitem__,
        filter_mode=None,
        label_visibility="collapsed",
        **tie,
    )
    st.segmented_control(
        "Stage",
        _STAGES,
        format_func=_STAGES.__getitem__,
        required=True,
        width="stretch",
        label_visibility="collapsed",
        **widgets.bound("stage", place.stage, partial(_go, name)),
    )


def _show_prediction(
    name: str, lesson: Lesson, controls: DeltaGenerator, results: DeltaGenerator
) -> None:
    def answer(number: int) -> None:
        st.session_state[f"guess {name}"] = number
        _go(name, "watch")

    course = _course()
    with controls.container(key="contents", gap=None):
        for n, key in enumerate(course, start=1):
            tick = f" {_YES}" * (key in st.session_state.get("solved", ()))
            title = f"**{course[key].title}**" if key == name else course[key].title
            st.button(f"{n}\\. {title}{tick}", type="tertiary", on_click=_go, args=(key,))
    with results.container(width=640, key="prediction"):
        st.markdown(
            f"### {lesson.title}\n{lesson.introduction}\n\n**{lesson.prediction.question}**",
            anchors=False,
        )
        for number, option in enumerate(lesson.prediction.options, start=1):
            st.button(option, on_click=answer, args=(number,), width="stretch")


def _show_reveal(
    name: str, lesson: Lesson, controls: DeltaGenerator, results: DeltaGenerator
) -> None:
    prediction, guess = lesson.prediction, st.session_state.get(f"guess {name}")
    mark = {None: "", prediction.answer: f"{_YES} Right."}.get(guess, f"{_NO} Not quite.")
    with controls:
        st.markdown(
            f"*{prediction.question}*\n\n{mark} **{prediction.options[prediction.answer - 1]}.**"
        )
        values = _show_controls(f"{name} watch", lesson.reveal)
        measured = st.empty()
        st.markdown(lesson.reveal.text)
        st.button(
            "To the challenge",
            type="primary",
            on_click=_go,
            args=(name, "challenge"),
            width="stretch",
        )
    facts = _show_scene(f"watch{list(_course()).index(name)}", lesson.reveal, values, results)
    claimed = {parts(condition)[0] for claim in lesson.claims for condition in claim.holds}
    if unseen := [stated(fact, facts) for fact in UNSEEN if fact in claimed]:
        measured.markdown(f"*In the end.* {'; '.join(unseen)}")


def _show_challenge(
    name: str, challenge: Challenge, controls: DeltaGenerator, results: DeltaGenerator
) -> None:
    with controls:
        st.markdown(challenge.text)
        values = _show_controls(f"{name} challenge", challenge)
    facts = _show_scene(f"challenge{list(_course()).index(name)}", challenge, values, results)
    checks = [(holds(condition, facts), worded(condition, facts)) for condition in challenge.goal]
    if challenge.most_changes < len(challenge.controls):
        changes, most = challenge.changes(values), challenge.most_changes
        checks.append((changes <= most, f"Settings changed: **{changes}** (goal: at most {most})"))
    with controls.container(key="goal", border=True):
        lines = (f"{_YES if is_met else _NO} {words}" for is_met, words in checks)
        st.markdown("  \n".join(["*In the end*", *lines]))
        if all(is_met for is_met, _ in checks):
            st.session_state.setdefault("solved", set()).add(name)
            st.markdown("**Solved.**")
            if later := list(_course())[list(_course()).index(name) + 1 :]:
                st.button(
                    "Next lesson", type="primary", on_click=_go, args=(later[0],), width="stretch"
                )


def _show_controls(key: str, scene: Scene) -> dict[str, str | float]:
    """The address holds their values, and the visitor finds them again on coming back."""
    text = st.session_state[f"values {key}"] = state.view(Place).values
    values = scene.values_in(text)

    def edit(name: str, value: str | float) -> None:
        values[name] = value
        state.apply_to_view(Place, values=";".join(map(str, values.values())))

    with widgets.row():
        for name, value in values.items():
            knob = scene.knob(name)
            if knob.choices:
                tie = widgets.bound(f"{key} {name}", value, partial(edit, name))
                st.selectbox(knob.title, knob.choices, format_func=spell, filter_mode=None, **tie)
            else:
                kind = int if knob.is_whole else float
                step = kind(max(knob.span[0], 10 ** round(len(f"{knob.span[1]:.0f}") - 2.0)))
                tie = widgets.bound(f"{key} {name}", kind(value), partial(edit, name))
                st.number_input(
                    knob.title,
                    kind(0),
                    step=1 if name == "side" else step,
                    format="%d" if knob.is_whole else "%g",
                    **tie,
                )
    return values


def _show_scene(
    name: str, scene: Scene, values: dict[str, str | float], results: DeltaGenerator
) -> Facts:
    with results:
        if scene.patterns:
            show_board(maxnet_board(scene.matches(), float(values["epsilon"]), 1))
            return scene.facts(values)
        chosen = st.session_state.setdefault(f"viewing {name}", {"view": scene.first_view})
        status = st.empty()
        kept = show_run(
            scene.experiment(values), Viewing(**chosen), status, name, view=chosen.update
        )
        status.empty()
        return scene.facts(values, kept.run)
