"""The SOM's relatives as their papers give them, in plain NumPy, with no code of the engine's."""

import numpy as np

from tests.reference import decayed, distances, lattice_distances, neighborhood


def schedule(model, name):
    return [decayed(getattr(p, name), n, p.steps) for p in model.phases for n in range(p.steps)]


def batch_som(model, data, start):
    weights = np.array(start, dtype=float)
    d = lattice_distances(model.lattice.shape, model.lattice.cells, model.lattice.wrap)
    for radius in schedule(model, "radius"):
        winners = distances(model.distance, data[:, None], weights).argmin(axis=1)
        h = neighborhood(model.neighborhood, d[winners], radius)
        pulled = h.sum(axis=0) > 0
        weights[pulled] = (h.T @ data)[pulled] / h.sum(axis=0)[pulled, None]
    return weights


def _aged(ages, winner, second, max_age):
    ages = {link: age + (winner in link) for link, age in ages.items()}
    ages[frozenset((winner, second))] = 0
    return {link: age for link, age in ages.items() if age <= max_age}


def neural_gas(model, inputs, start):
    """The winners, the final weights and the final links."""
    weights, ages, winners = np.array(start, dtype=float), {}, []
    rates, radii = schedule(model, "rate"), schedule(model, "radius")
    for x, rate, radius in zip(inputs, rates, radii, strict=True):
        order = distances(model.distance, x, weights).argsort(kind="stable")
        weights += rate * np.exp(-order.argsort() / radius)[:, None] * (x - weights)
        ages = _aged(ages, order[0], order[1], model.max_age) if model.links else {}
        winners.append(order[0])
    return winners, weights, sorted(map(sorted, ages))


class Unit:
    def __init__(self, weights, error=0.0, utility=0.0):
        self.weights, self.error, self.utility = np.array(weights, dtype=float), error, utility


def growing_gas(model, inputs, start):
    """Likewise."""
    units, ages, winners = [Unit(weights) for weights in start], {}, []

    def neighbors(unit):
        return [other for other in units if frozenset((unit, other)) in ages]

    def drop_lone_units():
        linked = set().union(*ages)
        for unit in units[::-1]:
            if unit not in linked and len(units) > 2:
                units.remove(unit)

    for step, (x, rate) in enumerate(zip(inputs, schedule(model, "rate"), strict=True), start=1):
        gaps = distances(model.distance, x, np.array([unit.weights for unit in units]))
        first, second = gaps.argsort(kind="stable")[:2]
        winner = units[first]
        winners.append(first)
        winner.error += gaps[first] ** 2
        winner.utility += gaps[second] ** 2 - gaps[first] ** 2
        winner.weights += rate * (x - winner.weights)
        for unit in neighbors(winner):
            unit.weights += model.neighbor_rate * (x - unit.weights)
        ages = _aged(ages, winner, units[second], model.max_age)
        drop_lone_units()

        if step % model.interval == 0:
            useless, error = min(units, key=lambda u: u.utility), max(u.error for u in units)
            if model.utility and units[2:] and error > model.utility.threshold * useless.utility:
                units.remove(useless)
                ages = {link: age for link, age in ages.items() if useless not in link}
                drop_lone_units()
            worst = max(units, key=lambda unit: unit.error)
            if len(units) < model.units and neighbors(worst):
                pair = worst, max(neighbors(worst), key=lambda unit: unit.error)
                for unit in pair:
                    unit.error /= 2
                means = (np.mean([vars(u)[name] for u in pair], axis=0) for name in vars(worst))
                units.append(Unit(*means))
                del ages[frozenset(pair)]
                ages |= {frozenset((unit, units[-1])): 0 for unit in pair}
        for unit in units:
            unit.error *= 1 - model.fading
            unit.utility *= 1 - model.fading
    links = sorted(sorted(map(units.index, link)) for link in ages)
    return winners, np.array([unit.weights for unit in units]), links
