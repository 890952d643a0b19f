"""Every kind of model, by the name that an experiment gives it."""

from typing import Any

from somviz.models.batch_som import BatchSom
from somviz.models.growing_gas import GrowingGas
from somviz.models.kmeans import KMeans
from somviz.models.neural_gas import NeuralGas
from somviz.models.som import Som

Model = Som | BatchSom | KMeans | NeuralGas | GrowingGas

MODELS: dict[str, type[Model]] = {
    "som": Som,
    "batch_som": BatchSom,
    "kmeans": KMeans,
    "neural_gas": NeuralGas,
    "growing_gas": GrowingGas,
}


def kind_named(name: object) -> type[Model]:
    if not isinstance(name, str) or name not in MODELS:
        raise ValueError(f"kind should be one of {', '.join(MODELS)}, not {name!r:.40}")
    return MODELS[name]


def converted(model: Model, name: object) -> dict[str, Any]:
    """The settings of another kind with about as many units, and with those that the two share.

    Schedules are not among them, since a step and a radius mean something else in each kind.
    """
    kind = kind_named(name)
    chosen = model.model_dump(mode="json", exclude_defaults=True, exclude={"phases", "tolerance"})
    if not isinstance(model.start, str):
        del chosen["start"]
    shared = {field: value for field, value in chosen.items() if field in kind.model_fields}
    size = {} if "lattice" in shared else kind.sized(model.units)
    phases: list[object] = [{}] * len(kind.model_fields["phases"].default)
    return shared | size | {"kind": name, "phases": phases}
