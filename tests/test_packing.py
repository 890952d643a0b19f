import json

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given

import somviz
from somviz.player.measuring import measure_frames
from somviz.player.pack import pack
from somviz.player.views import Viewing
from tests.experiments import any_experiment, som

STILL_SOMS = [
    each
    for each in somviz.PRESETS.values()
    if (each.model.kind, each.data.motion) == ("som", "still")
]


def header_of(run):
    packed = pack(run, measure_frames(run), Viewing()).encode()
    return json.loads(packed[4 : 4 + int.from_bytes(packed[:4], "little")])


@pytest.mark.parametrize("experiment", [*STILL_SOMS, som([30, 30]), som([3, 3])])
def test_playback_opens_with_single_steps_and_spends_half_its_time_unfolding(experiment):
    header = header_of(somviz.train(experiment))
    _, unfolding, _ = header["chapters"]
    times = header["times"]
    assert header["steps"][:6] == [0, 1, 2, 3, 4, 5]
    assert times[unfolding["last"]] - times[unfolding["first"]] >= times[-1] / 2


@given(any_experiment())
def test_any_run_packs_with_its_own_numbers(experiment):
    run = somviz.train(experiment, frames=20)
    header = header_of(run)
    assert header["quantization"][-1] == run.metrics.quantization_error
    assert header["dead"][-1] == run.metrics.dead_units
    assert header["chapters"][-1]["last"] == len(header["steps"]) - 1
    assert all(np.diff(header["times"]) > 0)


def test_plotly_accepts_the_figures():
    figures = header_of(somviz.train())["figures"]
    assert [len(go.Figure(figure).data) for figure in figures.values()] == [2, 2, 1]
