// Plotly draws each chart once a run. What follows playback is laid over it, which is far quicker.

import { element, Surface, threeDigits, write } from "../dom.js";
import { loadPlotly, plot } from "../plots.js";
import { ofFrame } from "./recording.js";

/** @import {Moment} from "./clock.js" */
/** @import {Theme} from "../dom.js" */
/** @import {Figure} from "../plots.js" */
/** @import {Recording} from "./recording.js" */

class Chart {
  plot = element("div", { class: "somviz-plot" });
  area = element("div", { class: "somviz-area" });

  /**
   * @param {string} name
   * @param {(Node | string)[]} legend
   * @param {HTMLElement} overlay Lies over the plotting area.
   */
  constructor(name, legend, overlay) {
    this.name = name;
    this.area.append(overlay);
    const body = element("div", {}, this.area, this.plot);
    this.root = element(
      "figure",
      { "data-chart": name },
      element("figcaption", {}, ...legend),
      body,
    );
  }

  /** @param {Figure} figure */
  fitArea({ layout: { margin } }) {
    this.area.style.inset = `${margin.t}px ${margin.r}px ${margin.b}px ${margin.l}px`;
  }
}

/**
 * @param {"solid" | "dotted" | "dashed" | "bars"} mark
 * @param {string} help
 * @param {(Node | string)[]} text
 */
function entry(mark, help, ...text) {
  return element("span", { class: `somviz-${mark}`, title: help }, ...text);
}

export class Charts {
  #cursors = [0, 1].map(() => element("div", { class: "somviz-cursor" }));
  #bars = new Surface();
  #quantization = element("b", { "data-shows": "quantization" });
  #topographic = element("b", { "data-shows": "topographic" });
  #radiusEntry = entry("dotted", "How far along the lattice the winner's pull reaches", "Radius σ");
  #charts = [
    new Chart(
      "schedules",
      [entry("solid", "The share of the way that the winner moves", "Rate η"), this.#radiusEntry],
      this.#cursors[0],
    ),
    new Chart(
      "errors",
      [
        entry(
          "solid",
          "The mean distance from an input to its nearest unit",
          "Quantization error ",
          this.#quantization,
        ),
        entry(
          "dotted",
          "Topographic error: the share of inputs whose two nearest units are not neighbors",
          "Topographic ",
          this.#topographic,
        ),
      ],
      this.#cursors[1],
    ),
    new Chart(
      "shares",
      [
        entry("bars", "The share of all inputs to which a unit is nearest", "Each unit's wins"),
        entry("dashed", "What each of the m units would win if all won alike", "Even share"),
      ],
      this.#bars.canvas,
    ),
  ];
  root = element("div", { class: "somviz-charts" }, ...this.#charts.map((chart) => chart.root));
  #plotting = 0;
  #barsShow = "";

  /**
   * Plot the figures, one at a time and after the picture has begun to move.
   * @param {Recording} recording
   * @param {Theme} theme
   */
  async plot(recording, theme) {
    const turn = ++this.#plotting;
    for (const chart of this.#charts) chart.fitArea(recording.figures[chart.name]);
    this.#radiusEntry.hidden = !recording.hasNeighborhood;
    this.#bars.resize();
    this.#barsShow = "";
    for (const chart of this.#charts) {
      await new Promise((resolve) => setTimeout(resolve, 70));
      await loadPlotly();
      if (turn !== this.#plotting) return;
      await plot(chart.plot, recording.figures[chart.name], theme);
    }
  }

  /**
   * @param {Recording} recording
   * @param {Moment} moment
   * @param {number | null} lit The unit that the viewer points at.
   * @param {Theme} theme
   */
  follow(recording, { frame, arrived }, lit, theme) {
    const { cursors, figures, quantization, topographic } = recording;
    const before = cursors[Math.max(0, frame - 1)];
    const share =
      (before + arrived * (cursors[frame] - before)) / figures.errors.layout.xaxis.range[1];
    for (const cursor of this.#cursors) cursor.style.translate = `${100 * share}%`;
    const error = topographic[frame];
    write(this.#quantization, threeDigits(quantization[frame]));
    write(this.#topographic, error === null ? "none" : `${(100 * error).toFixed(1)}%`);

    const shows = [frame, lit].join();
    if (shows !== this.#barsShow) this.#drawBars(recording, frame, lit, theme);
    this.#barsShow = shows;
  }

  /**
   * @param {Recording} recording
   * @param {number} frame
   * @param {number | null} lit
   * @param {Theme} theme
   */
  #drawBars(recording, frame, lit, theme) {
    const context = this.#bars.clear();
    const { width, height } = this.#bars;
    const pitch = width / recording.units;
    const gap = pitch > 2.5 ? 0.2 * pitch : 0;
    const perWin = height / recording.rows / recording.figures.shares.layout.yaxis.range[1];
    const wins = ofFrame(recording, recording.wins, frame);
    wins.forEach((count, unit) => {
      if (count === 0) return;
      context.fillStyle = recording.fills[unit];
      context.fillRect(unit * pitch + gap / 2, height, Math.max(1, pitch - gap), -count * perWin);
      if (count * perWin <= height) return;
      // A break near the top marks a bar that is taller than the chart.
      context.clearRect(unit * pitch, 4, pitch, 2);
      context.clearRect(unit * pitch, 9, pitch, 2);
    });
    if (lit === null) return;
    context.strokeStyle = theme.ink;
    context.lineWidth = 2;
    context.strokeRect(lit * pitch, height, pitch, -wins[lit] * perWin);
  }
}
