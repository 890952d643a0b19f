import pytest

import somviz
from tests.experiments import som


def unfolded_of_20(experiment):
    runs = (somviz.train(somviz.change(experiment, {"seed": s}), frames=0) for s in range(20))
    return sum(run.metrics.folds == 0 for run in runs)


@pytest.mark.parametrize(
    "experiment",
    [som(), som([30, 30]), som([60, 60]), som([100]), som(cells="hex"), som(conscience={})],
    ids=["10×10", "30×30", "60×60", "chain", "hex", "conscience"],
)
def test_default_settings_unfold_the_square(experiment):
    assert unfolded_of_20(experiment) >= 19


def test_the_textbook_mostly_unfolds_and_a_small_radius_never_does():
    assert unfolded_of_20(somviz.PRESETS["textbook"]) >= 17
    assert unfolded_of_20(somviz.PRESETS["twisted"]) == 0


def test_the_notes_conscience_tangles_a_neighborhood():
    assert unfolded_of_20(som(conscience={"counts": "nearest"})) == 0
