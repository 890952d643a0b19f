// The three charts beside one run.

import { element, percent, Surface, threeDigits, write } from "../dom.js";
import { Chart, CursorChart, drawWins, plotInTurn } from "./chart.js";

/** @import {Theme} from "../dom.js" */
/** @import {Moment} from "./clock.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @param {"solid" | "dotted" | "dashed" | "bars"} mark
 * @param {string} help
 * @param {(Node | string)[]} text
 */
function entry(mark, help, ...text) {
  return element("span", { class: `somviz-${mark}`, title: help }, ...text);
}

export class Charts {
  #bars = new Surface();
  #quantization = element("b", { "data-shows": "quantization" });
  #topographic = element("b", { "data-shows": "topographic" });
  #rate = entry("solid", "");
  #radius = entry("dotted", "");
  #order = entry(
    "dotted",
    "Topographic error: the share of inputs whose two nearest units are not neighbors",
    "Topographic ",
    this.#topographic,
  );
  #even = entry("dashed", "What each of the m units would win if all won alike");
  #curves = [
    new CursorChart("schedules", [this.#rate, this.#radius]),
    new CursorChart("errors", [
      entry(
        "solid",
        "The mean distance from an input to its nearest unit",
        "Quantization error ",
        this.#quantization,
      ),
      this.#order,
    ]),
  ];
  #charts = [
    ...this.#curves,
    new Chart(
      "shares",
      [
        entry("bars", "The share of all inputs to which a unit is nearest", "Each unit's wins"),
        this.#even,
      ],
      this.#bars.canvas,
    ),
  ];
  root = element("div", { class: "somviz-charts" }, ...this.#charts.map((chart) => chart.root));
  #barsShow = "";

  /**
   * @param {Recording} recording
   * @param {Theme} theme
   */
  plot(recording, theme) {
    plotInTurn(this.#charts, recording.figures, theme);
    const { schedules, hasNeighborhood, departures } = recording;
    const growth = departures.length ? ["Units", "How many units the gas has"] : undefined;
    for (const [shown, legend] of /** @type {const} */ ([
      [this.#rate, schedules.rate],
      [this.#radius, hasNeighborhood ? schedules.radius : growth],
    ])) {
      shown.hidden = !legend;
      [shown.textContent, shown.title] = legend ?? ["", ""];
    }
    this.#curves[0].root.hidden = this.#rate.hidden && this.#radius.hidden;
    this.#order.hidden = recording.topographic[0] === null;
    write(this.#even, growth ? "Even share at the end" : "Even share");
    this.#bars.resize();
    this.#barsShow = "";
  }

  /**
   * @param {Recording} recording
   * @param {Moment} moment
   * @param {number | null} lit The unit that the viewer points at.
   * @param {Theme} theme
   */
  follow(recording, moment, lit, theme) {
    const [{ figures, quantization, topographic }, { frame }] = [recording, moment];
    for (const chart of this.#curves) chart.follow(recording, moment);
    write(this.#quantization, threeDigits(quantization[frame]));
    write(this.#topographic, percent(topographic[frame] ?? 0));

    const shows = [frame, lit].join();
    if (shows === this.#barsShow) return;
    this.#barsShow = shows;
    const bar = drawWins(this.#bars, recording, frame, figures.shares.layout.yaxis.range[1]);
    Object.assign(this.#bars.context, { strokeStyle: theme.ink, lineWidth: 2 });
    if (lit !== null) this.#bars.context.strokeRect(...bar(lit));
  }
}
