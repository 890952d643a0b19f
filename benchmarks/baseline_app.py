"""The usual way to animate in Streamlit, to measure against: a loop that redraws a chart."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

import somviz

side, seed = int(st.query_params["side"]), int(st.query_params.get("seed", 0))
run = somviz.train(
    somviz.change(somviz.Experiment(seed=seed), {"model.lattice.shape": [side, side]})
)
slot = st.empty()
for step in run.frames:
    weights = run.weights_at(step)
    gaps = np.full((len(run.links), 1, 2), np.nan)
    links = np.concatenate([weights[run.links], gaps], axis=1).reshape(-1, 2)
    layers = ((run.data[:2000], "markers"), (links, "lines"), (weights, "markers"))
    figure = go.Figure([go.Scatter(x=xy[:, 0], y=xy[:, 1], mode=mode) for xy, mode in layers])
    slot.plotly_chart(figure, key=f"step {step}", height=560)
