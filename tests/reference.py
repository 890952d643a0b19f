"""Kohonen's rule as the textbook gives it, in plain NumPy. It shares no code with the engine."""

import numpy as np


def distances(name, x, weights):
    if name == "manhattan":
        return abs(weights - x).sum(axis=-1)
    if name == "cosine":
        lengths = np.linalg.norm(weights, axis=-1) * np.linalg.norm(x, axis=-1)
        return 1 - (weights * x).sum(axis=-1) / lengths
    return np.sqrt(((weights - x) ** 2).sum(axis=-1))


def lattice_distances(shape, cells="square", wrap=None):
    places = np.array(list(np.ndindex(*shape)), dtype=float)
    way_round = np.array(shape, dtype=float)
    if cells == "hex":
        places[:, 1] += places[:, 0] % 2 / 2
        places[:, 0] *= np.sqrt(3) / 2
        way_round[0] *= np.sqrt(3) / 2
    gaps = abs(places[:, None] - places[None])
    gaps = np.where(wrap or False, np.minimum(gaps, way_round - gaps), gaps)
    return np.sqrt(np.round((gaps**2).sum(axis=-1)))


def neighborhood(name, d, radius):
    if name == "none" or radius == 0:
        return 1.0 * (d == 0)
    if name == "bubble":
        return 1.0 * (d <= radius)
    if name == "triangle":
        return np.maximum(0, 1 - d / (radius + 1))
    return np.exp(-(d**2) / (2 * radius**2))


def decayed(schedule, n, steps):
    start, end, u = schedule.start, schedule.end, n / steps
    if schedule.decay == "stairs":
        return np.linspace(start, end, schedule.stages)[n * schedule.stages // steps]
    return {
        "constant": lambda: start,
        "linear": lambda: start + (end - start) * u,
        "exponential": lambda: start * (end / start) ** u,
        "inverse": lambda: start / (1 + (start / end - 1) * u),
    }[schedule.decay]()


def train(model, inputs, start):
    """The winners and the final weights. Every number in `model` must be set."""
    weights, m, conscience = np.array(start, dtype=float), len(start), model.conscience
    d = lattice_distances(model.lattice.shape, model.lattice.cells, model.lattice.wrap)
    frequencies, winners = np.full(m, 1 / m), []
    steps = [(phase, n) for phase in model.phases for n in range(phase.steps)]
    for x, (phase, n) in zip(inputs, steps, strict=True):
        gaps = distances(model.distance, x, weights)
        winner = gaps.argmin()
        if conscience:
            if conscience.counts == "nearest":
                frequencies += conscience.beta * (np.eye(m)[winner] - frequencies)
            winner = (gaps - conscience.gamma * (1 / m - frequencies)).argmin()
            if conscience.counts == "chosen":
                frequencies += conscience.beta * (np.eye(m)[winner] - frequencies)
        h = neighborhood(model.neighborhood, d[winner], decayed(phase.radius, n, phase.steps))
        weights += decayed(phase.rate, n, phase.steps) * h[:, None] * (x - weights)
        if model.normalize:
            weights /= np.linalg.norm(weights, axis=1, keepdims=True)
        winners.append(winner)
    return np.array(winners), weights
