// The board's buttons: through the slides, and through the steps of a run.

import { button, OUTLINES, PlayButton } from "../buttons.js";
import { element, whole, write } from "../dom.js";

/** @import {Actions} from "../keyboard.js" */
/** @import {Content} from "./board.js" */

export class Bar {
  #tabs = element("div", { class: "somviz-tabs" });
  #slider = element("input", { type: "range", "aria-label": "Timeline" });
  #name = element("span", { class: "somviz-position" });
  #step = element("input", { type: "number", min: "1", "aria-label": "Step" });
  #total = element("span");
  #stepper;
  #play;

  /**
   * @param {Pick<Actions, "toggle" | "back" | "forward" | "stepBack" | "stepOn" | "fullScreen">} actions
   * @param {(slide: number) => void} toSlide
   * @param {(step: number) => void} toStep
   */
  constructor(actions, toSlide, toStep) {
    this.#play = new PlayButton(actions.toggle);
    this.#slider.oninput = () => toSlide(this.#slider.valueAsNumber);
    this.#step.onchange = () => toStep(Math.round(this.#step.valueAsNumber));
    this.#stepper = element(
      "div",
      { class: "somviz-stepper" },
      button("One step back", "comma", OUTLINES.less, actions.stepBack),
      element("label", {}, "Step ", this.#step, this.#total),
      button("One step forward", "period", OUTLINES.more, actions.stepOn),
    );
    this.root = element(
      "div",
      { class: "somviz-bar" },
      button("Back", "←", OUTLINES.back, actions.back),
      this.#play.root,
      button("Forward", "→", OUTLINES.forward, actions.forward),
      this.#tabs,
      this.#slider,
      this.#name,
      this.#stepper,
      button("Full screen", "F", OUTLINES.fullScreen, actions.fullScreen),
    );
  }

  /** @param {Content} content */
  load({ names, steps }) {
    this.root.hidden = names.length < 2;
    this.#tabs.hidden = this.#stepper.hidden = !steps;
    this.#slider.hidden = this.#name.hidden = Boolean(steps);
    this.#slider.max = String(names.length - 1);
    const tabs = steps ? names : [];
    if (this.#tabs.textContent !== tabs.join("")) {
      const buttons = tabs.map((name, i) => element("button", { "data-slide": String(i) }, name));
      this.#tabs.replaceChildren(...buttons);
    }
    if (!steps) return;
    Object.assign(this.#step, { value: String(steps[0]), max: String(steps[1]) });
    write(this.#total, ` of ${whole(steps[1])}`);
  }

  /**
   * @param {number} slide
   * @param {string} name
   * @param {boolean} playing
   */
  show(slide, name, playing) {
    Object.assign(this.#slider, { value: String(slide), ariaValueText: name });
    write(this.#name, name);
    this.#play.show(playing);
  }
}
