"""DeSieno's conscience: a unit that wins more than its 1/m share is handicapped."""

from somviz.arrays import Floats
from somviz.engine.compiled import compiled
from somviz.engine.distances import least, score_to_distance

# Whose wins the frequencies count: the unit that is chosen to learn, or the nearest one.
COUNTS = ("chosen", "nearest")
CHOSEN, NEAREST = range(len(COUNTS))
NO_CONSCIENCE = -1


@compiled
def choose(
    counts: int, beta: float, gamma: float, distance: int, scores: Floats, frequencies: Floats
) -> int:
    """Return the unit with the least D − b, where b = γ·(1/m − f), and update each f."""
    if counts == NEAREST:
        _count_win(least(scores), beta, frequencies)
    # D − b = D + γ·f − γ/m. The last term is alike for all, and without it no score is negative.
    for j in range(len(scores)):
        scores[j] = score_to_distance(distance, scores[j]) + gamma * frequencies[j]
    winner = least(scores)
    if counts == CHOSEN:
        _count_win(winner, beta, frequencies)
    return winner


@compiled
def _count_win(winner: int, beta: float, frequencies: Floats) -> None:
    """f += β·(z − f), where z is 1 for the winner and 0 for the rest."""
    own = frequencies[winner]
    for j in range(len(frequencies)):
        frequencies[j] -= beta * frequencies[j]
    frequencies[winner] = own + beta * (1 - own)
