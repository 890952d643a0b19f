// The board shows slides that Python has drawn. boards/board.py says what their markup may hold.

import { toggleFullScreen } from "../buttons.js";
import { element, readTheme } from "../dom.js";
import { listenForKeys } from "../keyboard.js";
import { plot } from "../plots.js";
import { Bar } from "./bar.js";
import { morph } from "./morph.js";
import { followStroke, placeOf } from "./sketch.js";

/** @import {Report} from "../host.js" */

/**
 * @typedef {object} Content
 * @property {string} body
 * @property {string[]} names One for each slide.
 * @property {Record<string, string[]>} slots
 * @property {number} seconds
 * @property {boolean} autoplay
 * @property {[number, number] | null} steps The step on show, and the run's last.
 */

export class Board {
  /** @type {Report} */ report = () => {};
  #body = element("div", { class: "somviz-body" });
  /** @type {Content} */
  #content = { body: "", names: [""], slots: {}, seconds: 1, autoplay: false, steps: null };
  #slide = 0;
  #timer = 0;
  /** @type {{step: number, slide: number} | null} What has been asked for and not yet come. */
  #awaited = null;
  /** @type {WeakMap<Element, string>} */ #plotted = new WeakMap();
  #bar;

  constructor() {
    const actions = {
      toggle: () => (this.#timer ? this.#pauseAt(this.#slide) : this.#play()),
      restart: () => this.#play(0),
      back: () => this.#pauseAt(this.#slide - 1),
      forward: () => this.#pauseAt(this.#slide + 1),
      onward: () => this.#pauseAt(this.#slide + 1),
      backward: () => this.#pauseAt(this.#slide - 1),
      toStart: () => this.#pauseAt(0),
      toEnd: () => this.#pauseAt(this.#last),
      stepBack: () => this.#askFor(this.#step - 1),
      stepOn: () => this.#askFor(this.#step + 1),
      fullScreen: () => toggleFullScreen(this.root),
    };
    this.#bar = new Bar(actions, this.#pauseAt.bind(this), this.#askFor.bind(this));
    this.root = element("div", { class: "somviz somviz-board" }, this.#bar.root, this.#body);
    this.root.onclick = (event) => this.#clicked(event);
    this.root.onpointerdown = (event) => followStroke(event, this.report);
    listenForKeys(this.root, actions);
    new ResizeObserver(() => this.#plotFigures()).observe(this.#body);
  }

  get #last() {
    return this.#content.names.length - 1;
  }

  get #step() {
    return this.#awaited?.step ?? this.#content.steps?.[0] ?? 0;
  }

  /** @param {Content} content */
  show(content) {
    const before = this.#content;
    this.#content = content;
    if (JSON.stringify(content) !== JSON.stringify(before)) {
      morph(this.#body, content.body);
      this.#bar.load(content);
      this.root.toggleAttribute("data-still", content.names.length < 2);
      if (content.steps && before.steps) this.#slide = this.#awaited?.slide ?? this.#slide;
      else if (content.autoplay && !matchMedia("(prefers-reduced-motion)").matches) this.#play(0);
      else this.#pauseAt(this.#last);
    }
    if (this.#step === content.steps?.[0] || !content.steps) this.#awaited = null;
    this.#draw();
  }

  /** @param {number} slide */
  #play(slide = this.#slide === this.#last ? 0 : this.#slide) {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      if (!this.root.isConnected) this.#pauseAt(this.#slide);
      else if (!this.#awaited) this.#goTo(this.#slide + 1);
    }, 1000 * this.#content.seconds);
    this.#goTo(slide);
  }

  /** @param {number} slide */
  #pauseAt(slide) {
    this.#stop();
    this.#goTo(slide);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} slide One beyond either end leads into the step before or after. */
  #goTo(slide) {
    if (slide < 0) this.#askFor(this.#step - 1, this.#last);
    else if (slide > this.#last) this.#askFor(this.#step + 1, 0);
    else this.#slide = slide;
    if (this.#slide === this.#last && !this.#content.steps) this.#stop();
    this.#draw();
  }

  /** @param {number} wanted */
  #askFor(wanted, slide = this.#slide) {
    const last = this.#content.steps?.[1];
    if (!last) return;
    const step = Math.max(1, Math.min(last, wanted || 1));
    if (step === this.#step) {
      this.#stop();
      this.#bar.load(this.#content);
      return;
    }
    this.#awaited = { step, slide };
    this.report("step", step);
  }

  #draw() {
    const [{ slots, names, steps }, slide] = [this.#content, this.#slide];
    for (const slot of this.#marked("slot")) {
      const contents = slots[slot.dataset.slot ?? ""];
      morph(slot, contents[Math.min(slide, contents.length - 1)]);
    }
    for (const node of this.#marked("from")) {
      node.classList.toggle("reached", slide >= Number(node.dataset.from));
    }
    for (const node of this.#marked("slide")) {
      node.ariaCurrent = String(slide === Number(node.dataset.slide));
      if (node.ariaCurrent === "true") keepInSight(node);
    }
    this.#bar.show(slide, names[slide], this.#timer !== 0);
    this.root.dataset.shows = steps ? `Step ${steps[0]}, ${names[slide]}` : names[slide];
    requestAnimationFrame(() => setTimeout(() => this.#plotFigures())); // the numbers come first
  }

  async #plotFigures() {
    const theme = readTheme(this.root);
    for (const target of this.#marked("figure")) {
      const shows = [target.dataset.figure, theme.ink, target.clientWidth].join();
      if (this.#plotted.get(target) === shows) continue;
      this.#plotted.set(target, shows);
      await plot(target, JSON.parse(target.dataset.figure ?? ""), theme);
      Reflect.get(target, "removeAllListeners")?.("plotly_click");
      Reflect.get(target, "on")?.("plotly_click", (/** @type {any} */ { points: [point] }) => {
        if (point.customdata !== undefined) this.report("pick", point.customdata);
      });
    }
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const { target } = event;
    const node = target instanceof Element && target.closest("[data-pick], [data-slide], .pointed");
    if (node instanceof SVGSVGElement) {
      this.report("point", placeOf(node, event));
    } else if (node instanceof HTMLElement || node instanceof SVGElement) {
      if (node.dataset.pick) this.report("pick", JSON.parse(node.dataset.pick));
      else this.#pauseAt(Number(node.dataset.slide));
    }
  }

  /** @param {string} name */
  #marked(name) {
    return /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(`[data-${name}]`));
  }
}

/**
 * Scroll a long table to a row, but leave the page where it is.
 * @param {HTMLElement} row
 */
function keepInSight(row) {
  const box = row.closest(".scrolling");
  if (!box) return;
  const [inner, outer] = [row.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top + 30 || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - 60;
  }
}
