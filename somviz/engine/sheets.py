"""A shortcut to the Gaussian's h for a wide radius on an open sheet of square cells.

There d² = rows² + columns², so h is a row's factor times a column's. That is several times quicker
than looking up each unit's ring.
"""

from math import exp

from somviz.arrays import Floats
from somviz.engine.compiled import compiled, stretch
from somviz.engine.neighborhoods import NEGLIGIBLE


@compiled
def spread_gaussian(
    columns: int, winner: int, radius: float, h: Floats, bell: Floats
) -> tuple[range, range]:
    """Give h to the rows within reach of the winner, and return their units as `spread` does.

    `bell` is room for the factors, with that of no offset in its middle.
    """
    rows = len(h) // columns
    middle, reach = max(rows, columns) - 1, 0
    q = exp(-1 / (2 * radius * radius))
    factor, ratio = 1.0, q
    for offset in range(middle + 1):  # the factor is q ** offset²
        bell[middle - offset] = bell[middle + offset] = factor
        factor, ratio = factor * ratio, ratio * q * q
        if factor < NEGLIGIBLE:
            factor = ratio = 0.0
        else:
            reach += 1

    row, column = divmod(winner, columns)
    first, stop = max(0, row - reach), min(rows, row + reach + 1)
    across = bell[middle - column :]
    for other in range(first, stop):
        down, own = bell[middle + other - row], h[other * columns :]
        for j in range(columns):
            product = down * across[j]
            own[j] = product if product >= NEGLIGIBLE else 0.0
    return stretch(first * columns, stop * columns), stretch(0, 0)
