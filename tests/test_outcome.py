import re

import pytest

import somviz
from somviz.data.datasets import DATASETS
from tests.experiments import som

SENTENCES = {
    "default": "Unfolded, with no fold; no unit is dead",
    "textbook": "Unfolded, with no fold; no unit is dead",
    "numbered": "Unfolded",
    "twisted": r"Twisted: \d+ folds. The radius started too small; try 6.",
    "chain": "Unfolded, with no crossing",
    "dead_units": r"No neighborhood, so no order; \d+ of 25 units are dead. Try a conscience.",
    "conscience": "No neighborhood, so no order; no unit is dead",
    "published_conscience": ".* of 25 units are dead. Try the automatic β and γ.",
    "two_rings": "100 units in 2 connected pieces; no unit is dead",
    "drift": ".* dead. The radius had shrunk too far to follow the data; try ending at 1.5.",
    "turn": ".* dead. The radius had shrunk too far",
    "jump": ".* units are dead. Try utility.",
    "utility": ".* in 1 connected piece; no unit is dead",
}


@pytest.mark.parametrize("preset", somviz.PRESETS)
def test_each_preset_ends_as_its_name_promises(preset):
    outcome = somviz.describe(somviz.train(somviz.PRESETS[preset]))
    assert re.match(SENTENCES[preset], outcome.sentence)
    if outcome.advised:
        advised = somviz.train(outcome.advised)
        is_moving = advised.experiment.data.motion != "still"  # a stiff map trails a little
        assert somviz.describe(advised).is_good or (is_moving and advised.metrics.dead_units < 5)


@pytest.mark.parametrize(
    "experiment",
    [som(wrap=[True, True]), som([4, 4, 4]), som(neighborhood="none"), som(distance="cosine")],
)
def test_what_cannot_lie_flat_is_not_called_twisted(experiment):
    assert "Twisted" not in somviz.describe(somviz.train(experiment)).sentence


@pytest.mark.parametrize("name", DATASETS)
def test_the_sentence_counts_what_the_measures_count(name):
    run = somviz.train(som(data={"name": name}))
    sentence = somviz.describe(run).sentence
    dead, folds = (re.search(rf"(\d+) {noun}", sentence) for noun in ("of 100", "(small )?fold"))
    assert (int(folds[1]) if folds else 0) == (run.metrics.folds or 0)
    assert "Twisted" in sentence or (int(dead[1]) if dead else 0) == run.metrics.dead_units


def test_too_few_inputs_are_named_as_the_cause_of_dead_units():
    sentence = somviz.describe(somviz.train(som(data={"points": 20}))).sentence
    assert "only 20 distinct inputs" in sentence
