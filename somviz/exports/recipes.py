"""What it takes to make a run again: its experiment as JSON, or a few lines of Python."""

import json
from pprint import pformat

from somviz.experiment import Experiment
from somviz.paths import change
from somviz.run import Run


def whole_experiment(run: Run) -> Experiment:
    """The run's experiment, together with any data and weights that were passed beside it."""
    table, weights = run.training.own_data, run.training.own_weights
    changes: dict[str, object] = {} if weights is None else {"model.start": weights.tolist()}
    if table and table.source:
        changes |= {"data.file": table.source, "data.rows": None}
    elif table and run.experiment.data.file is None:
        changes |= {"data.rows": table.values.tolist()}
    return change(run.experiment, changes)


def experiment_json(run: Run) -> bytes:
    return (json.dumps(_fields(whole_experiment(run)), indent=2) + "\n").encode()


def python_lines(run: Run) -> bytes:
    experiment = whole_experiment(run)
    fields = ",\n".join(
        f"    {k}={pformat(v, width=90, sort_dicts=False, compact=True)}"
        for k, v in _fields(experiment).items()
    )
    data = ', data=somviz.read_file("YOUR FILE", experiment)' if experiment.data.file else ""
    return f"""import somviz

experiment = somviz.Experiment(
{fields},
)
run = somviz.train(experiment{data})
print(run.metrics)
""".encode()


def _fields(experiment: Experiment) -> dict[str, object]:
    return {"version": experiment.version} | experiment.model_dump(
        mode="json", exclude_defaults=True
    )
