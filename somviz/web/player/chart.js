// Plotly draws each chart once a run. What follows playback is laid over it, which is far quicker.

import { element } from "../dom.js";
import { loadPlotly, plot } from "../plots.js";
import { ofFrame } from "./recording.js";

/** @import {Surface, Theme} from "../dom.js" */
/** @import {Figure} from "../plots.js" */
/** @import {Moment} from "./clock.js" */
/** @import {Recording} from "./recording.js" */

export class Chart {
  plot = element("div", { class: "somviz-plot" });
  area = element("div", { class: "somviz-area" });

  /**
   * @param {string} name
   * @param {(Node | string)[]} legend
   * @param {HTMLElement} overlay Lies over the plotting area.
   */
  constructor(name, legend, overlay) {
    this.name = name;
    this.overlay = overlay;
    this.area.append(overlay);
    const body = element("div", {}, this.area, this.plot);
    this.root = element(
      "figure",
      { "data-chart": name },
      element("figcaption", {}, ...legend),
      body,
    );
  }
}

export class CursorChart extends Chart {
  /**
   * @param {string} name
   * @param {(Node | string)[]} legend
   */
  constructor(name, legend) {
    super(name, legend, element("div", { class: "somviz-cursor" }));
  }

  /**
   * @param {Recording} recording
   * @param {Moment} moment
   */
  follow({ cursors }, { frame, arrived }) {
    const before = cursors[Math.max(0, frame - 1)];
    this.overlay.style.translate = `${100 * (before + arrived * (cursors[frame] - before))}%`;
  }
}

let latestTurn = 0;

/**
 * Plot the figures one at a time, and after the picture has begun to move.
 * @param {Chart[]} charts
 * @param {Record<string, Figure>} figures
 * @param {Theme} theme
 */
export async function plotInTurn(charts, figures, theme) {
  const turn = ++latestTurn;
  for (const { name, area } of charts) {
    const { t, r, b, l } = figures[name].layout.margin;
    area.style.inset = `${t}px ${r}px ${b}px ${l}px`;
  }
  for (const chart of charts) {
    await new Promise((resolve) => setTimeout(resolve, 70));
    await loadPlotly();
    if (turn !== latestTurn) return;
    await plot(chart.plot, figures[chart.name], theme);
  }
}

/**
 * A bar for each unit's share of wins. Returns a function that gives a unit's rectangle.
 * @param {Surface} surface
 * @param {Recording} recording
 * @param {number} frame
 * @param {number} top The share that fills the height.
 */
export function drawWins(surface, recording, frame, top) {
  const [context, { width, height }] = [surface.clear(), surface];
  const pitch = width / recording.units;
  const gap = pitch > 2.5 ? 0.2 * pitch : 0;
  const wins = ofFrame(recording, recording.wins, frame);
  /** @type {(unit: number) => [number, number, number, number]} */
  const bar = (unit) => {
    const tall = (height * wins[unit]) / recording.rows[frame] / top;
    return [unit * pitch + gap / 2, height - tall, Math.max(1, pitch - gap), tall];
  };
  recording.fills.forEach((fill, unit) => {
    const [x, y, wide, tall] = bar(unit);
    context.fillStyle = fill;
    context.fillRect(x, y, wide, tall);
    // A break near the top marks a bar that is taller than the chart.
    if (y < 0) for (const depth of [4, 9]) context.clearRect(x, depth, wide, 2);
  });
  return bar;
}
