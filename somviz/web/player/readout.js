// The numbers of the step on screen.

import { element, threeDigits, whole, write } from "../dom.js";

/** @import {Recording} from "./recording.js" */

/** @typedef {[title: string, text: (frame: number) => string]} Reading */

export class Readout {
  #name = new Text();
  #step = element("strong", { "data-shows": "step" });
  #total = element("span");
  #phase = element("p", { "data-shows": "phase" });
  #lists = [element("dl"), element("dl")];
  root = element(
    "div",
    { class: "somviz-readout" },
    element("p", {}, this.#name, this.#step, this.#total),
    this.#phase,
    this.#lists[0],
  );
  /** It takes the key's place where there is no lattice. */
  census = element("div", { class: "somviz-readout census" }, this.#lists[1]);
  /** @type {[HTMLElement, Reading[1]][]} */ #values = [];

  /** @param {Recording} recording */
  load(recording) {
    const { schedules, rates, radii, dead, counts, linkRanges, pieces, steps } = recording;
    /** @type {Record<string, Reading | false>[]} */
    const groups = [
      {
        rate: schedules.rate && [schedules.rate[0], (n) => threeDigits(rates[n])],
        radius: schedules.radius && [
          schedules.radius[0],
          (n) => (recording.hasNeighborhood ? threeDigits(radii[n]) : "none"),
        ],
        dead: ["Dead units", (n) => whole(dead[n])],
      },
      {
        units: ["Units", (n) => whole(counts[n])],
        links: recording.learnsLinks && [
          "Links",
          (n) => whole((linkRanges[n][1] - linkRanges[n][0]) / 2),
        ],
        pieces: recording.learnsLinks && ["Pieces", (n) => whole(pieces[n] ?? 0)],
      },
    ];
    this.#values = [];
    groups.forEach((group, i) => {
      this.#lists[i].replaceChildren();
      for (const [name, reading] of Object.entries(group)) {
        if (!reading) continue;
        const value = element("dd", { "data-shows": name });
        this.#lists[i].append(element("dt", {}, reading[0]), value);
        this.#values.push([value, reading[1]]);
      }
    });
    this.census.hidden = recording.shape.length > 0;
    write(this.#name, recording.stepName === "pass" ? "Pass " : "Step ");
    write(this.#total, ` of ${whole(steps[steps.length - 1])}`);
  }

  /**
   * @param {Recording} recording
   * @param {number} frame
   */
  show({ steps, phases }, frame) {
    write(this.#step, whole(steps[frame]));
    write(this.#phase, phases[frame]);
    for (const [value, text] of this.#values) write(value, text(frame));
  }
}
