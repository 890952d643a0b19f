"""The one block of bytes that `web/player/recording.js` reads.

It is a 4-byte length, a JSON header of that length, and arrays that the header lists.
"""

from typing import Any, NamedTuple

import numpy as np
from pydantic_core import to_json


class Packing(NamedTuple):
    header: dict[str, Any]
    arrays: dict[str, np.ndarray]

    def encode(self) -> bytes:
        listing = [[name, array.dtype.name, array.nbytes] for name, array in self.arrays.items()]
        text = to_json(self.header | {"arrays": listing})  # five times as quick as `json`
        arrays = (array.tobytes() for array in self.arrays.values())
        return b"".join([len(text).to_bytes(4, "little"), text, *arrays])
