import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests import reference
from tests.experiments import som, untrained

SHAPES = [
    ([7], "square", [False]),
    ([2], "square", [True]),
    ([4, 5], "square", [True, False]),
    ([5, 5], "hex", [False, False]),
    ([4, 3], "hex", [True, True]),
    ([3, 3, 4], "square", [False, True, True]),
]


@pytest.mark.parametrize(("shape", "cells", "wrap"), SHAPES)
def test_links_join_exactly_the_units_that_are_one_apart(shape, cells, wrap):
    lattice = som(shape, cells=cells, wrap=wrap).model.lattice.build()
    apart = reference.lattice_distances(shape, cells, wrap)
    assert lattice.links.tolist() == np.argwhere(np.triu(apart == 1)).tolist()


def test_the_center_of_a_hexagonal_lattice_has_six_neighbors():
    links = som([5, 5], cells="hex").model.lattice.build().links
    assert np.sum(links == 12) == 6


@pytest.mark.parametrize("rows", [4, 5])
def test_a_hexagonal_lattice_at_its_own_positions_is_even_and_flat(rows):
    places = [(c + r % 2 / 2, r * np.sqrt(3) / 2) for r, c in np.ndindex(rows, 6)]
    run = untrained(places, places, [rows, 6], cells="hex")
    assert_allclose(run.u_matrix, 1)
    assert run.metrics.folds == run.metrics.topographic_error == 0


def test_units_are_numbered_row_by_row():
    run = untrained(list(np.ndindex(2, 3)), [[0, 2]], [2, 3])
    (unit,) = run.nearest([[0, 2]])
    assert (unit, run.training.lattice.coordinates[unit].tolist()) == (2, [0, 2])
