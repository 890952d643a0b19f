"""The other models' drawers at both ends, with no browser. Chromium tries the SOM's."""

import pytest
from streamlit.testing.v1 import AppTest

import somviz
from somviz.links import to_query
from somviz.models.kinds import MODELS

_DRAWERS = (
    "Lattice: shape, cells, wrapping",
    "Phases and schedules",
    "Neighbors, errors, utility",
    "Moving data, start, distance, seed",
)


def playground():
    from somviz.ui import state
    from somviz.ui.pages import playground

    state.note_page("")
    playground.show()


def opened(experiment):
    app = AppTest.from_function(playground, default_timeout=60)
    app.query_params.update(dict(to_query(experiment)))
    return rerun(app)


def rerun(app):
    for title in _DRAWERS:
        app.session_state[title] = True
    return app.run()


def ends(app):
    """Each control's kind and key, with a value at one of its ends."""
    for box in app.number_input:
        if not box.disabled:
            # Past the limit, the page refuses; at it, the run would take seconds.
            most = 10**8 if box.max is None else box.max
            yield from (("number_input", box.key, type(box.step)(end)) for end in (box.min, most))
    for switch in app.toggle:
        yield "toggle", switch.key, not switch.value


@pytest.mark.parametrize("kind", list(MODELS)[1:])
def test_each_control_at_either_end_gives_a_run_or_a_message_and_loses_nothing(kind):
    base = somviz.change(somviz.from_link("seed=7&model.lattice.shape=3,3"), {"model.kind": kind})
    base = somviz.change(base, {"model.phases.0.steps": 20})
    trials = list(ends(opened(base)))
    assert len(trials) >= 8
    for widget, key, value in trials:
        app = opened(base)
        getattr(app, widget)(key=key).set_value(value)
        rerun(app)
        assert not app.exception, (key, value)
        now = app.session_state["experiment"]
        assert now.seed == 7 or key == "seed"
        assert any("In the end" in text.value for text in app.markdown) or app.error, (key, value)
        assert now == base or not any("Not changed" in each.value for each in app.error)
