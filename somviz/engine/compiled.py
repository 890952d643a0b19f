"""Compile a plain Python function to machine code, and keep the result on disk."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from somviz.arrays import Floats

Function = TypeVar("Function", bound=Callable[..., Any])

_ENGINE = Path(__file__).parent
_SOURCES = b"".join(file.read_bytes() for file in sorted(_ENGINE.glob("*.py")))


def compiled(function: Function) -> Function:
    """Compile on first use. The function may read and write arrays but not create them.

    That restriction lets Numba drop reference counting, which would otherwise cost as much
    as a small map's whole step. Without the GIL, runs can share the cores as threads.
    """
    # Numba notices an edit to a function's own file but not to the functions that it calls.
    # A cache folder named after the whole engine makes every edit take effect.
    usual = numba.config.CACHE_DIR
    root = Path(usual or _ENGINE / "__pycache__")
    numba.config.CACHE_DIR = str(root / hashlib.sha256(_SOURCES).hexdigest()[:8])
    jit = partial(numba.njit, nogil=True, error_model="numpy", _nrt=False, forceinline=True)
    jit = partial(jit, no_cfunc_wrapper=True)  # nothing calls it from C, and that compiles sooner
    try:
        return cast(Function, jit(cache=True)(function))
    except RuntimeError:  # neither that folder nor the user's own can be written to
        return cast(Function, jit()(function))
    finally:
        numba.config.CACHE_DIR = usual


def inlined(function: Function) -> Function:
    """For a long part of one compiled function, which would otherwise be compiled twice."""
    return cast(Function, numba.njit(inline="always")(function))


@compiled
def stretch(first: int, stop: int) -> range:
    """Unsigned indices spare the test for Python's negative ones, which blocks vectorizing."""
    return range(np.uint64(first), np.uint64(stop))


def aligned(array: Floats) -> Floats:
    """It, or a copy, beginning on a cache line, where the processor's widest loads are quickest."""
    if array.ctypes.data % 64 == 0:
        return array
    room = np.empty(array.size + 8)
    first = -room.ctypes.data % 64 // 8
    room[first : first + array.size] = array.ravel()
    return room[first : first + array.size].reshape(array.shape)
