// The buttons, the timeline with its chapters, and the caption.

import { button, OUTLINES, PlayButton } from "../buttons.js";
import { element, whole, write } from "../dom.js";
import { SPEEDS } from "./clock.js";

/** @import {Actions} from "../keyboard.js" */
/** @import {Clock} from "./clock.js" */
/** @import {Recording} from "./recording.js" */

export class Transport {
  #slider = element("input", { type: "range", step: "any", "aria-label": "Timeline" });
  #chapters = element("div", { class: "somviz-chapters" });
  #thumb = element("div", { class: "somviz-thumb" });
  #speed = element(
    "select",
    { "aria-label": "Speed", title: "Speed (− and +)" },
    ...SPEEDS.map((speed) => element("option", { value: String(speed) }, `${speed}×`)),
  );
  #name = element("strong");
  #caption = element("span");
  #clock;
  #play;
  #shows = "";

  /**
   * @param {Clock} clock
   * @param {Omit<Actions, "stepBack" | "stepOn">} actions
   */
  constructor(clock, actions) {
    this.#clock = clock;
    this.#play = new PlayButton(actions.toggle);
    this.#slider.oninput = () => clock.pauseNear(this.#slider.valueAsNumber);
    this.#speed.oninput = () => {
      clock.speed = Number(this.#speed.value);
    };
    const inspect = button("Inspect this step", "I", OUTLINES.lens, actions.inspect);
    inspect.append("Inspect");
    const share = button("Save and share", "S", OUTLINES.share, actions.share);
    share.append("Share");
    /** Buttons whose work Python does, by the name of their gesture. */
    this.asking = {
      inspect,
      share,
      new_seed: button("New seed", "N", OUTLINES.dice, actions.newSeed),
    };
    for (const each of Object.values(this.asking)) each.classList.add("asking");
    this.root = element(
      "div",
      { class: "somviz-transport" },
      button("Restart", "R", OUTLINES.restart, actions.restart),
      button("One frame back", "←", OUTLINES.back, actions.back),
      this.#play.root,
      button("One frame forward", "→", OUTLINES.forward, actions.forward),
      element("div", { class: "somviz-timeline" }, this.#slider, this.#chapters, this.#thumb),
      this.#speed,
      ...Object.values(this.asking),
      button("Full screen", "F", OUTLINES.fullScreen, actions.fullScreen),
      element("p", { class: "somviz-caption" }, this.#name, this.#caption),
    );
  }

  /** @param {Recording} recording */
  load({ chapters, times }) {
    this.#shows = "";
    this.#slider.max = String(this.#clock.duration);
    const marks = chapters.map(({ name, caption, first, last }) => {
      const mark = element("button", { title: caption }, name);
      mark.style.flexGrow = String(100 * (times[last] - times[first]) || 1);
      mark.onclick = () => this.#clock.jumpTo(first && first + 1);
      return mark;
    });
    this.#chapters.replaceChildren(...marks);
  }

  /**
   * @param {Recording} recording
   * @param {number} frame
   */
  show({ chapters, steps, stepName }, frame) {
    const { time, duration, playing, speed } = this.#clock;
    this.#thumb.style.translate = `${duration ? (100 * time) / duration : 0}%`;
    const shows = [frame, playing, speed].join();
    if (shows === this.#shows) return;
    this.#shows = shows;

    this.#slider.value = String(time);
    this.#slider.ariaValueText = `${stepName} ${whole(steps[frame])}`;
    this.#speed.value = String(speed);
    this.#play.show(playing);
    const chapter = chapters.findIndex(({ last }) => frame <= last);
    [...this.#chapters.children].forEach((mark, i) => {
      mark.ariaCurrent = String(i === chapter);
    });
    write(this.#name, `${chapters[chapter].name}. `);
    write(this.#caption, chapters[chapter].caption);
  }
}
