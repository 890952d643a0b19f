"""Growing neural gas (Fritzke, 1995): begin with two units, and add more where the error is worst.

With utility (Fritzke, 1997), a unit that would hardly be missed makes room for a new one.
New units come last, and when one goes, those after it move up.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from somviz.arrays import Floats, Ints
from somviz.engine import hebbian
from somviz.engine.compiled import compiled
from somviz.engine.distances import least, score, score_to_distance
from somviz.engine.hebbian import HIGH, LOW, other_end
from somviz.engine.state import State, Steps

# The rows of a state's ledger. A unit's birth, the step that added it, tells it from all others.
ERROR, UTILITY, BIRTH = range(3)


class Rule(NamedTuple):
    distance: int
    most_units: int
    neighbor_rate: float
    max_age: int
    interval: int  # steps from one new unit to the next
    fading: float  # the share of its error and utility that a unit loses each step
    threshold: float  # of the worst error over the least utility; infinite without utility


class _Gas(NamedTuple):
    """A state with room to grow."""

    weights: Floats
    ledger: Floats
    links: Ints
    sizes: Ints  # how many units and links are in use


_UNITS, _LINKS = range(2)


def begin(weights: Floats) -> State:
    """From the weights of two units."""
    return State(weights, ledger=np.array([[0.0, 0], [0, 0], [-1, 0]]))


def learn(state: State, steps: Steps, rule: Rule) -> Ints:
    """Take the steps, changing `state` in place. Return each one's winner."""
    units, winners = state.weights.shape[1], np.empty(len(steps.inputs), dtype=np.int32)
    weights, ledger = (np.empty((len(rows), rule.most_units)) for rows in (state.weights, range(3)))
    weights[:, :units], ledger[:, :units] = state.weights, state.ledger
    links = hebbian.with_room(state.links, 2 * len(winners) + 1)
    sizes = np.array([units, state.links.shape[1]])
    scores, spare = np.empty((2, rule.most_units))
    _learn(_Gas(weights, ledger, links, sizes), steps, rule, scores, spare, winners)
    state.weights, state.ledger = weights[:, : sizes[_UNITS]], ledger[:, : sizes[_UNITS]]
    state.links = links[:, : sizes[_LINKS]]
    return winners


@compiled
def _learn(gas: _Gas, steps: Steps, rule: Rule, room: Floats, spare: Floats, winners: Ints) -> None:
    weights, ledger, links, sizes = gas
    for n in range(len(winners)):
        x, scores = steps.inputs[n], room[: sizes[_UNITS]]

        # The winner's error grows, and so does its utility: what its absence would have added.
        score(rule.distance, x, weights, scores, spare)
        winner = least(scores)
        error = score_to_distance(rule.distance, scores[winner]) ** 2
        winners[n], scores[winner] = winner, inf
        second = least(scores)
        ledger[ERROR, winner] += error
        ledger[UTILITY, winner] += score_to_distance(rule.distance, scores[second]) ** 2 - error

        _pull(weights, winner, x, steps.rates[n])
        link = hebbian.next_link(links, 0, sizes[_LINKS], winner)
        while link < sizes[_LINKS]:
            _pull(weights, other_end(links, link, winner), x, rule.neighbor_rate)
            link = hebbian.next_link(links, link + 1, sizes[_LINKS], winner)

        sizes[_LINKS], dropped = hebbian.refresh(links, sizes[_LINKS], winner, second, rule.max_age)
        if dropped:
            _remove_lone_units(gas, spare)

        taken = steps.first + n + 1
        if taken % rule.interval == 0:
            _remove_useless_unit(gas, rule.threshold, spare)
            if sizes[_UNITS] < rule.most_units:
                _insert_unit(gas, taken)

        for row in (ERROR, UTILITY):
            accounts = ledger[row]
            for j in range(sizes[_UNITS]):
                accounts[j] *= 1 - rule.fading


@compiled
def _pull(weights: Floats, unit: int, x: Floats, rate: float) -> None:
    for k in range(len(x)):
        weights[k, unit] += rate * (x[k] - weights[k, unit])


@compiled
def _insert_unit(gas: _Gas, birth: int) -> None:
    """Midway between the worst unit and its worst linked unit, which are relinked through it."""
    weights, ledger, links, sizes = gas
    new, errors = sizes[_UNITS], ledger[ERROR]
    worst, partner, between = errors[:new].argmax(), -1, -1
    for link in range(sizes[_LINKS]):
        j = other_end(links, link, worst)
        if j >= 0 and (partner < 0 or (errors[j], partner) > (errors[partner], j)):
            partner, between = j, link
    if partner < 0:
        return
    for k in range(len(weights)):
        weights[k, new] = (weights[k, worst] + weights[k, partner]) / 2
    errors[worst] /= 2
    errors[partner] /= 2
    for row in (ERROR, UTILITY):
        ledger[row, new] = (ledger[row, worst] + ledger[row, partner]) / 2
    ledger[BIRTH, new] = birth
    count = hebbian.drop(links, sizes[_LINKS], between)
    sizes[_LINKS] = hebbian.add(links, hebbian.add(links, count, worst, new), partner, new)
    sizes[_UNITS] += 1


@compiled
def _remove_useless_unit(gas: _Gas, threshold: float, spare: Floats) -> None:
    units = gas.sizes[_UNITS]
    errors, utilities = gas.ledger[ERROR, :units], gas.ledger[UTILITY, :units]
    useless = int(utilities.argmin())
    if threshold < inf and units > 2 and errors[errors.argmax()] > threshold * utilities[useless]:
        _remove_unit(gas, useless)
        _remove_lone_units(gas, spare)


@compiled
def _remove_lone_units(gas: _Gas, is_linked: Floats) -> None:
    for j in range(gas.sizes[_UNITS]):
        is_linked[j] = False
    for link in range(gas.sizes[_LINKS]):
        is_linked[gas.links[LOW, link]] = is_linked[gas.links[HIGH, link]] = True
    for j in range(gas.sizes[_UNITS] - 1, -1, -1):
        if not is_linked[j] and gas.sizes[_UNITS] > 2:
            _remove_unit(gas, j)


@compiled
def _remove_unit(gas: _Gas, unit: int) -> None:
    weights, ledger, links, sizes = gas
    sizes[_UNITS] -= 1
    for table in (weights, ledger):
        for row in range(len(table)):
            for j in range(unit, sizes[_UNITS]):
                table[row, j] = table[row, j + 1]
    for link in range(sizes[_LINKS] - 1, -1, -1):
        if other_end(links, link, unit) >= 0:
            sizes[_LINKS] = hebbian.drop(links, sizes[_LINKS], link)
        else:
            for end in (LOW, HIGH):
                links[end, link] -= links[end, link] > unit
