"""Where the browser's code lies."""

from importlib.metadata import distribution
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
PLOTLY = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))
