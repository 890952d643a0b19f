"""Ask for each number of a trace before showing it."""

from dataclasses import dataclass, field

import streamlit as st

from somviz.boards.competitive import competitive_board
from somviz.boards.notation import number
from somviz.competitive import Trace
from somviz.practice import Question, questions
from somviz.ui import frame
from somviz.ui.screens import show_board

_REMARKS = {
    "right": ":blue[:material/check_circle:] **Right:**",
    "squared": ":orange[:material/warning:] **Those are the squares.** They pick the same winner, "
    "but the distances are",
    "wrong": ":orange[:material/cancel:] **Not quite.** It is",
}
_FORMS = {
    "distances": "one number for each unit",
    "winner": "its number",
    "weights": "one number for each dimension",
    "clusters": "one unit for each input",
}


@dataclass
class _Attempt:
    task: object
    marks: list[str] = field(default_factory=list)
    feedback: str = "Two decimals are enough. Separate numbers with commas or spaces."


def show_practice(trace: Trace) -> None:
    task = (trace.exercise, trace.inputs.tolist(), trace.steps[0].before.tolist())
    attempt: _Attempt = st.session_state.get("attempt") or _Attempt(task)
    attempt = st.session_state["attempt"] = attempt if attempt.task == task else _Attempt(task)
    unanswered = list(questions(trace))[len(attempt.marks) :]
    score = f"{attempt.marks.count('right')} of {len(attempt.marks)} right"

    with st.container(border=True, key="question", gap="xsmall"):
        if unanswered:
            question = unanswered[0]
            with (
                st.form("answer form", border=False),
                st.container(horizontal=True, vertical_alignment="bottom"),
            ):
                label = f"**Step {question.step + 1}.** {question.text}"
                st.text_input(
                    label, placeholder=_FORMS[question.about], key="answer", autocomplete="off"
                )
                st.form_submit_button(
                    "Check", type="primary", on_click=_mark, args=(attempt, question)
                )
        else:
            st.button("Start again", on_click=lambda: st.session_state.pop("attempt"))
        st.markdown(attempt.feedback + f" *({score})*" * bool(attempt.marks))
    show_board(competitive_board(trace, unanswered))


def _mark(attempt: _Attempt, question: Question) -> None:
    try:
        mark = question.mark(st.session_state["answer"])
    except ValueError as error:
        attempt.feedback = frame.literal(error)
        return
    attempt.marks.append(mark)
    attempt.feedback = f"{_REMARKS[mark]} {', '.join(map(number, question.answer))}."
    st.session_state["answer"] = ""
