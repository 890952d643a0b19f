// Several runs side by side, with their curves overlaid.

import { element, percent, Surface, whole, write } from "../dom.js";
import { CursorChart, drawWins, plotInTurn } from "./chart.js";
import { readRecording, unpack } from "./recording.js";
import { Stage } from "./stage.js";

/** @import {Theme} from "../dom.js" */
/** @import {Figure} from "../plots.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Recording} from "./recording.js" */

/** @typedef {{letter: string, title: string, color: string, settled: number | null, recording: Recording}} Entry */

const CHARTS = {
  quantization: "Quantization error",
  topographic: "Topographic error",
  rate: "Rate η",
  radius: "Radius",
};

class Tile {
  stage = new Stage({ small: true });
  wins = new Surface();
  dead = element("span");
  rest = element("span");
  frame = -1;

  /**
   * @param {Entry} entry
   * @param {number} top The share of wins that fills the bars' height.
   */
  constructor({ letter, title, color, settled, recording }, top) {
    this.recording = recording;
    this.top = top;
    this.settled = settled ?? Infinity;
    const bars = element(
      "div",
      { class: "somviz-wins", title: "Each unit's wins" },
      this.wins.canvas,
      element("i", {}, "1/m"),
    );
    this.bars = bars;
    const caption = element(
      "figcaption",
      {},
      element("b", { style: `background: ${color}` }, letter),
      title,
    );
    this.stage.root.append(this.dead, this.rest);
    this.root = element("figure", {}, caption, this.stage.root, bars);
  }

  /**
   * @param {Playback} playback
   * @param {boolean} isMixed Whether the others are at other steps.
   */
  paint({ clock: { moment }, switches, theme }, isMixed) {
    /** @param {string} name */
    const layer = (name) => switches.isOn(name, this.recording);
    this.stage.draw(this.recording, moment, theme, {
      layer,
      paused: false,
      pointer: null,
      picked: null,
    });
    if (this.frame === moment.frame) return;
    this.frame = moment.frame;
    drawWins(this.wins, this.recording, this.frame, this.top);
    const { counts, dead, steps, stepName } = this.recording;
    this.bars.style.setProperty(
      "--even",
      `${100 * Math.min(1, 1 / counts[this.frame] / this.top)}%`,
    );
    write(this.dead, `${whole(dead[this.frame])} dead`);
    const own = isMixed ? `${stepName} ${whole(steps[this.frame])}` : "";
    const hasSettled = !isMixed && steps[this.frame] >= this.settled;
    write(this.rest, hasSettled ? `settled by ${stepName} ${whole(this.settled)}` : own);
  }
}

export class Gallery {
  #grid = element("div", { class: "somviz-tiles" });
  #clockName = new Text();
  #step = element("strong", { "data-shows": "step" });
  #charts = Object.entries(CHARTS).map(([name, title]) => new CursorChart(name, [title]));
  parts = [
    this.#grid,
    element(
      "div",
      { class: "somviz-side" },
      element("p", { class: "somviz-readout" }, this.#clockName, this.#step),
      element("div", { class: "somviz-charts" }, ...this.#charts.map((chart) => chart.root)),
    ),
  ];
  /** @type {Tile[]} */ #tiles = [];
  /** @type {{id: string, lead: number, isMixed: boolean, figures: Record<string, Figure>}} */
  #shown = { id: "", lead: 0, isMixed: false, figures: {} };

  /** @param {Uint8Array} bytes */
  load(bytes) {
    const packed = unpack(bytes);
    if (packed.id === this.#shown.id) return null;
    this.#shown = packed;
    this.#tiles = packed.entries.map(
      (/** @type {Entry} */ entry) =>
        new Tile({ ...entry, recording: readRecording(packed[entry.letter]) }, packed.topShare),
    );
    this.#grid.replaceChildren(...this.#tiles.map((tile) => tile.root));
    this.#grid.dataset.count = String(this.#tiles.length);
    const recordings = this.#tiles.map((tile) => tile.recording);
    return [recordings[packed.lead], ...recordings];
  }

  /** @param {Theme} theme */
  refit(theme) {
    for (const tile of this.#tiles) {
      tile.stage.resize();
      tile.wins.resize();
      tile.frame = -1;
    }
    plotInTurn(this.#charts, this.#shown.figures, theme);
  }

  /** @param {Playback} playback */
  paint(playback) {
    const [{ recording }, { moment }] = [this.#tiles[this.#shown.lead], playback.clock];
    const [{ isMixed }, { steps, cursors, stepName }] = [this.#shown, recording];
    for (const tile of this.#tiles) tile.paint(playback, isMixed);
    for (const chart of this.#charts) chart.follow(recording, moment);
    write(this.#clockName, isMixed ? "Of each run: " : stepName === "pass" ? "Pass " : "Step ");
    write(this.#step, isMixed ? percent(cursors[moment.frame]) : whole(steps[moment.frame]));
  }
}
