"""An experiment's own file, and the file of data that it names."""

import json
from os import PathLike

from somviz import limits
from somviz.data.table import Table
from somviz.experiment import Experiment, FileSettings
from somviz.settings import validated
from somviz.tables.pictures import photo_table, silhouette_table
from somviz.tables.reading import digest_of, parse_table, read_bytes


def read_file(path: str | PathLike[str], experiment: Experiment) -> Table:
    """A table or a picture, read as the experiment says, if it is the one that it names."""
    return load(read_bytes(path), experiment.data.file or FileSettings())


def load(content: bytes, settings: FileSettings) -> Table:
    if settings.digest and settings.digest != digest_of(content):
        raise ValueError(
            "this is not the file that the experiment was made with (data.file.digest)"
        )
    if settings.kind == "table":
        return parse_table(content, settings)
    return photo_table(content) if settings.kind == "photo" else silhouette_table(content)


def parse_experiment(content: bytes) -> Experiment:
    limits.check_file(len(content))
    try:
        return validated(Experiment, json.loads(content))
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ValueError(f"the file is not JSON: {error}") from None
