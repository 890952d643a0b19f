"""One experiment under many seeds: how often does a result hold?"""

from pydantic import Field

from somviz.experiment import Experiment
from somviz.links import View
from somviz.paths import change


class Seeds(View):
    seeds: int = Field(64, ge=1, le=64)


def reseeded(experiment: Experiment, count: int) -> list[Experiment]:
    """With its own seed and those that follow."""
    return [change(experiment, {"seed": (experiment.seed + n) % 2**32}) for n in range(count)]
