"""The largest jobs that are allowed, and some just past a limit, under a cap on memory and time."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.rig import peak_in
from benchmarks.timing import Row

_BYTES, _SECONDS = 3 * 2**30, 120
_GAS = "model.kind={}_gas&model.units=1000&model.phases.0.steps=500000"
_LINKS = {
    "10,000 units, 500,000 steps": "model.lattice.shape=100,100&model.phases.0.steps=400000",
    "a chain of 10,000": "model.lattice.shape=10000&model.phases.0.steps=400000",
    "10,000,000 steps": "model.phases.1.steps=9998000&model.noise=on&model.conscience=on",
    "1,000,000 turning inputs": "data.points=1000000&data.motion=turn&data.order=shuffled",
    "batch SOM, 10,000 units": "model.kind=batch_som&model.lattice.shape=100,100",
    "k-means, 10,000 passes": "model.kind=kmeans&model.phases.0.steps=10000",
    "neural gas, 1,000 units": _GAS.format("neural"),
    "growing gas, 1,000 units": _GAS.format("growing"),
    "10,000,001 steps": "model.phases.1.steps=9998001",
    "10¹² units": "model.lattice.shape=1000000,1000000",
}
_SCRIPT = f"""
import resource, sys, time, somviz
resource.setrlimit(resource.RLIMIT_DATA, ({_BYTES}, {_BYTES}))
began = time.perf_counter()
try:
    somviz.train(somviz.from_link(sys.argv[1]))._repr_html_()
    print("played")
except ValueError:
    print("refused")
print(time.perf_counter() - began, open("/proc/self/status").read())
"""


def rows() -> Iterator[Row]:
    yield "trained, measured and packed", "result", "seconds", "MB"
    for name, link in _LINKS.items():
        command = [sys.executable, "-c", _SCRIPT, link]
        said = subprocess.check_output(command, timeout=_SECONDS, text=True)
        result, seconds, *_ = said.split()
        yield name, result, f"{float(seconds):.1f}", peak_in(said)
