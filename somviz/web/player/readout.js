// The numbers of the step on screen.

import { element, threeDigits, whole, write } from "../dom.js";

/** @import {Recording} from "./recording.js" */

export class Readout {
  #step = element("strong", { "data-shows": "step" });
  #total = element("span");
  #phase = element("p", { "data-shows": "phase" });
  #rate = element("dd", { "data-shows": "rate" });
  #radius = element("dd", { "data-shows": "radius" });
  #dead = element("dd", { "data-shows": "dead" });
  root = element(
    "div",
    { class: "somviz-readout" },
    element("p", {}, "Step ", this.#step, this.#total),
    this.#phase,
    element(
      "dl",
      {},
      element("dt", {}, "Rate η"),
      this.#rate,
      element("dt", {}, "Radius σ"),
      this.#radius,
      element("dt", {}, "Dead units"),
      this.#dead,
    ),
  );

  /**
   * @param {Recording} recording
   * @param {number} frame
   */
  show({ steps, phases, rates, radii, dead, hasNeighborhood }, frame) {
    write(this.#step, whole(steps[frame]));
    write(this.#total, ` of ${whole(steps[steps.length - 1])}`);
    write(this.#phase, phases[frame]);
    write(this.#rate, threeDigits(rates[frame]));
    write(this.#radius, hasNeighborhood ? threeDigits(radii[frame]) : "none");
    write(this.#dead, whole(dead[frame]));
  }
}
