import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import somviz
from somviz.player.measuring import measure_frames
from somviz.player.pack import pack
from somviz.player.views import TITLES, Viewing
from tests.experiments import som

IRIS = som([4, 5], data={"name": "iris"})


def packed(run, **viewing):
    return pack(run, measure_frames(run), Viewing(**viewing))


def last_values(packing):
    panels, cells = packing.header["mosaic"]["panels"], packing.arrays["cells"][-1]
    return np.array([p["base"] + p["grain"] * row for p, row in zip(panels, cells, strict=True)])


def test_the_cells_hold_the_runs_own_numbers():
    run = somviz.train(IRIS)
    assert_allclose(last_values(packed(run, view="planes")), run.weights.T, atol=1e-4)
    assert_allclose(last_values(packed(run, view="u_matrix"))[0], run.u_matrix, atol=1e-4)
    assert_array_equal(last_values(packed(run, view="hits"))[0], run.metrics.wins)


def test_a_units_label_is_the_commonest_among_its_rows():
    run = somviz.train(IRIS)
    header, arrays = packed(run, view="labels")
    species, units = np.array(run.training.table.labels["species"]), run.nearest(run.data)
    for unit, code in enumerate(arrays["cells"][-1, 0].tolist()):
        own = sorted(species[units == unit])
        assert header["labelNames"].get(code - 1) == max(own, key=own.count, default=None)


def test_two_chosen_columns_are_drawn_in_their_own_units():
    run = somviz.train(IRIS)
    header, arrays = packed(run, view="columns", across=3, up=0)
    low, high = np.reshape(header["boxes"][0], (2, 2))
    scaled = low + arrays["weights"][-1] / 65535 * (high - low).max()
    offsets, sizes = np.array([[axis["offset"], axis["size"]] for axis in header["axes"]]).T
    assert_allclose(offsets + sizes * scaled, run.weights[:, [3, 0]], atol=1e-3)


def test_the_principal_components_of_iris_are_the_published_ones():
    names = [axis["name"] for axis in packed(somviz.train(IRIS)).header["axes"]]
    assert names == ["component 1 (73% of the variance)", "component 2 (23% of the variance)"]


@pytest.mark.parametrize("view", TITLES)
@pytest.mark.parametrize("data", [[[1]], [[1, 2, 3]], np.eye(70)], ids=["1×1", "1×3", "70×70"])
def test_every_view_copes_with_odd_data(view, data):
    run = somviz.train(som([2, 2], noise={}), data=data, frames=9)
    assert len(packed(run, view=view, across=69).encode()) > 1000


def test_a_large_table_is_sampled_until_the_last_frame_and_says_so():
    run = somviz.train(som([3, 3], data={"points": 20_000}), frames=5)
    header = packed(run).header
    assert header["rows"] == [5000] * 4 + [20_000]
    assert "5,000 of 20,000 rows" in header["notes"][0]
    assert (header["notes"][-1], header["quantization"][-1]) == ("", run.metrics.quantization_error)
