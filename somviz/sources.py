"""The file that an experiment names, turned into a table."""

import hashlib

from somviz.data.table import Table
from somviz.experiment import FileSettings
from somviz.tables.pictures import photo_table, silhouette_table
from somviz.tables.reading import Sheet


def digest_of(content: bytes) -> str:
    """What stands for a file in a link. It tells nothing of what is in it."""
    return hashlib.sha256(content).hexdigest()[:16]


def load(content: bytes, settings: FileSettings) -> Table:
    if settings.digest not in ("", digest_of(content)):
        raise ValueError(
            "this is not the file that the experiment was made with (data.file.digest)"
        )
    if settings.kind == "table":
        return Sheet(content, settings).table
    return photo_table(content) if settings.kind == "photo" else silhouette_table(content)
