// The buttons, the timeline with its chapters, and the caption.

import { SPEEDS } from "./clock.js";
import { element, icon, whole, write } from "./dom.js";

/** @import {Clock} from "./clock.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {() => void} restart
 * @property {() => void} back
 * @property {() => void} forward
 * @property {() => void} toStart
 * @property {() => void} toEnd
 * @property {() => void} slower
 * @property {() => void} faster
 * @property {() => void} newSeed
 * @property {() => void} fullScreen
 */

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M7 5h3v14H7zM14 5h3v14h-3z";

/**
 * @param {string} name
 * @param {string} key
 * @param {string} outline
 * @param {() => void} action
 */
function button(name, key, outline, action) {
  const node = element("button", { "aria-label": name, title: `${name} (${key})` }, icon(outline));
  node.onclick = action;
  return node;
}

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
   * @param {Actions} actions
   */
  constructor(clock, actions) {
    this.#clock = clock;
    this.#play = button("Pause", "Space", PAUSE, actions.toggle);
    this.#play.className = "somviz-play";
    this.#slider.oninput = () => clock.pauseNear(this.#slider.valueAsNumber);
    this.#speed.oninput = () => {
      clock.speed = Number(this.#speed.value);
    };
    const dice = "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1m7 0h.1";
    this.root = element(
      "div",
      { class: "somviz-transport" },
      button("Restart", "R", "M5 5v5h5M5.5 10a7.5 7.5 0 1 1 .3 5.5", actions.restart),
      button("One frame back", "←", "M7 6v12M17 6l-6 6 6 6", actions.back),
      this.#play,
      button("One frame forward", "→", "M17 6v12M7 6l6 6-6 6", actions.forward),
      element("div", { class: "somviz-timeline" }, this.#slider, this.#chapters, this.#thumb),
      this.#speed,
      button("New seed", "N", dice, actions.newSeed),
      button("Full screen", "F", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", actions.fullScreen),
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
  show({ chapters, steps }, frame) {
    const { time, duration, playing, speed } = this.#clock;
    this.#thumb.style.translate = `${duration ? (100 * time) / duration : 0}%`;
    const shows = [frame, playing, speed].join();
    if (shows === this.#shows) return;
    this.#shows = shows;

    this.#slider.value = String(time);
    this.#slider.ariaValueText = `Step ${whole(steps[frame])}`;
    this.#speed.value = String(speed);
    const action = playing ? "Pause" : "Play";
    if (this.#play.ariaLabel !== action) {
      Object.assign(this.#play, { ariaLabel: action, title: `${action} (Space)` });
      this.#play.querySelector("path")?.setAttribute("d", playing ? PAUSE : PLAY);
    }
    const chapter = chapters.findIndex(({ last }) => frame <= last);
    [...this.#chapters.children].forEach((mark, i) => {
      mark.ariaCurrent = String(i === chapter);
    });
    write(this.#name, `${chapters[chapter].name}. `);
    write(this.#caption, chapters[chapter].caption);
  }
}
