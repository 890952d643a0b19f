"""Play a run in the browser. Python works out every number; the code in `web/player` draws them."""
