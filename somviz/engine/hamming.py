"""The Hamming net: one unit for each stored pattern of ±1, scoring how well an input matches."""

from somviz.arrays import Floats


def wire(patterns: Floats) -> tuple[Floats, float]:
    """The weights p/2 and the bias −n/2, for patterns of n bits."""
    return patterns / 2, -patterns.shape[1] / 2


def outputs(patterns: Floats, x: Floats) -> Floats:
    """Minus the number of bits in which x differs from each pattern.

    With d such bits, p·x = (n − d) − d, and so p·x/2 − n/2 = −d.
    """
    weights, bias = wire(patterns)
    return weights @ x + bias
