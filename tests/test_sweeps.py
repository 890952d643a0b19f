import csv
import io
import threading

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

import somviz
from somviz.figures.magnification import magnification_figure
from somviz.figures.parameter_map import parameter_figure
from somviz.knobs import knobs_of, turn
from somviz.player.gallery import compare
from somviz.studies.comparison import RACE, READY, Comparison
from somviz.studies.magnification import Magnification, fit_exponent, magnify
from somviz.studies.parameter_map import ParameterMap, explore
from somviz.studies.seeds import reseeded
from somviz.sweeps import digest_runs
from tests.experiments import any_experiment, som

SMALL_MAP = ParameterMap(x_count=3, y_count=2, seeds=3)


@settings(max_examples=15)
@given(st.lists(any_experiment(events=False), max_size=8), st.booleans())
def test_a_sweep_gives_exactly_the_measures_of_its_runs(experiments, has_data):
    data = np.random.default_rng(7).random((50, 3)) if has_data else None
    one_by_one = [somviz.train(each, data=data).metrics.as_dict() for each in experiments]
    assert [each.as_dict() for each in somviz.sweep(experiments, data=data)] == one_by_one


def test_a_cancelled_sweep_starts_no_more_runs():
    finished, others = [], set(threading.enumerate())

    def impatient(_share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        digest_runs([som([30, 30])] * 300, finished.append, progress=impatient)
    for worker in set(threading.enumerate()) - others:
        worker.join()
    assert len(finished) < 100


@pytest.mark.parametrize(
    ("experiments", "message"),
    [
        ([som([100, 100])] * 64, "64 runs come to .* reduce the seeds"),
        ([som([30, 30], data={"name": "digits"})] * 16, "16 runs come to .* × dimensions"),
        (iter(som, None), "10,000 runs; reduce"),
        (som(), "a list of experiments"),
    ],
)
def test_too_large_a_sweep_is_refused_with_what_to_reduce(experiments, message):
    with pytest.raises(ValueError, match=message):
        somviz.sweep(experiments)


@pytest.mark.parametrize("scale", [1, 1000])
def test_the_remedies_on_the_uneven_clusters(scale):
    def medians(experiment):
        runs = [
            somviz.train(each, data=scale * somviz.train(each, frames=0).data, frames=0).metrics
            for each in reseeded(experiment, 10)
        ]
        return np.median([(run.dead_units, run.win_entropy) for run in runs], axis=0)

    variants = READY["Dead-unit race"].comparison.variants(RACE)
    plain, sprouting, noise, neighborhood, nearest, chosen = (medians(e) for _, e in variants)
    assert min(plain[0], sprouting[0]) >= 8
    assert noise[0] < neighborhood[0] < plain[0]
    assert nearest[0] <= 1
    assert chosen[0] == 0
    assert chosen[1] >= 0.98


def test_compared_runs_share_their_data_start_and_order():
    (_, chain), (_, sheet) = READY["Chain or sheet"].comparison.variants(som([20, 20]))
    chain, sheet = somviz.train(chain), somviz.train(sheet)
    assert_array_equal(chain.weights_at(0), sheet.weights_at(0))
    assert_array_equal(chain.inspect(777).x, sheet.inspect(777).x)


def test_runs_of_different_lengths_share_their_data_and_one_timeline():
    variants = Comparison(vary="side", values="3;20").variants(som())
    small, large = compare(variants).runs
    assert_array_equal(small.data, large.data)
    assert small.frames == [min(step, small.steps) for step in large.frames]


@pytest.mark.parametrize("name", knobs_of(som()))
def test_both_ends_of_every_knob_give_different_experiments(name):
    knob = knobs_of(som())[name]
    first, *_, last = knob.choices or knob.span
    assert turn(som(), [(knob, first)]) != turn(som(), [(knob, last)])


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (Comparison(vary="colour"), "vary: .* no setting 'colour'"),
        (Comparison(vary="decay"), "Decay should be one of"),
        (Comparison(values="none,none;none"), "values: each run needs 1"),
        (Comparison(vary="remedy,conscience", values="none,off;noise,chosen"), "overwrite"),
        (ParameterMap(x="decay"), "x: Decay is not a number"),
        (ParameterMap(y_to=3), "rate.start: should be less than or equal to 1"),
    ],
)
def test_a_bad_study_names_its_field(view, message):
    with pytest.raises(ValueError, match=message):
        view.check(som())


def test_each_row_of_a_parameter_map_has_the_settings_and_measures_of_its_link():
    rows = list(
        csv.DictReader(io.StringIO(explore(som([4, 4]), SMALL_MAP).as_csv().decode("utf-8-sig")))
    )
    assert len({row["link"] for row in rows}) == 18
    for row in rows:
        run = somviz.train(somviz.from_link(row["link"]))
        first = run.training.phases[0]
        assert (float(row[SMALL_MAP.x]), float(row[SMALL_MAP.y])) == (
            first.radius.start,
            first.rate.start,
        )
        assert float(row["quantization_error"]) == run.metrics.quantization_error


def test_a_cell_of_the_heat_map_shows_and_opens_its_median_run():
    results = explore(som([4, 4]), SMALL_MAP)
    (heat,) = go.Figure(parameter_figure(results, "quantization_error")).data
    run = somviz.train(results.experiments[heat.customdata[1][0]])
    assert (heat.x[0], heat.y[1], heat.z[1][0]) == ("0.5", "0.9", run.metrics.quantization_error)
    assert run.training.phases[0].rate.start == 0.9


def test_the_fit_finds_the_exponent_of_a_known_density():
    # A density ∝ x ** 0.5 has quantiles ∝ share ** (1 / 1.5).
    weights = np.linspace(0.1, 1, 200) ** (1 / 1.5)
    assert fit_exponent(weights, margin=2).exponent == pytest.approx(0.5, abs=0.001)


def test_magnification_follows_ritters_formula():
    cases = magnify(Magnification())
    assert [round(case.predicted, 3) for case in cases] == [0.333, 0.6, 0.641, 1]
    assert [case.exponent for case in cases] == pytest.approx([0.333, 0.6, 0.641, 1], abs=0.05)
    assert len(go.Figure(magnification_figure(cases[0])).data) == 4
