// What one player and several side by side share: a clock, its controls, and a loop that repaints.

import { toggleFullScreen } from "../buttons.js";
import { element, readTheme } from "../dom.js";
import { listenForKeys } from "../keyboard.js";
import { Clock } from "./clock.js";
import { Switches } from "./switches.js";
import { Transport } from "./transport.js";

/** @import {Theme} from "../dom.js" */
/** @import {Report} from "../host.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Content What is played.
 * @property {Element[]} parts
 * @property {(bytes: Uint8Array) => Recording[] | null} load Null if they are already on show.
 * @property {(theme: Theme) => void} refit
 * @property {(playback: Playback) => void} paint
 */

export class Playback {
  /** @type {Report} */ report = () => {};
  /** While another run is on its way, playback rests and leaves the processor to it. */
  isOutdated = () => false;
  /** @type {string[]} Those that the page answers. */
  gestures = [];
  clock = new Clock();
  switches = new Switches();

  #content;
  #transport;
  /** @type {Recording | null} The first of those on show. They all share its timeline. */
  #lead = null;
  #request = 0;
  /** On a phone a new run may begin off the screen. It waits to be seen, or told to play. */
  #isUnseen = false;
  /** @type {number | null} */ #paintedAt = null;

  /**
   * @param {string} kind
   * @param {(playback: Playback) => Content} makeContent
   */
  constructor(kind, makeContent) {
    const actions = this.#actions();
    const wake = () => {
      this.#isUnseen = false;
      this.wake();
    };
    this.#content = makeContent(this);
    this.#transport = new Transport(this.clock, actions);
    const [picture, ...rest] = this.#content.parts;
    const parts = element("div", {}, picture, this.switches.root, this.#transport.root, ...rest);
    this.root = element("div", { class: `somviz somviz-player ${kind}` }, parts);
    this.theme = readTheme(this.root);
    this.root.onclick = this.root.oninput = wake;
    listenForKeys(this.root, actions, wake);
    // Joining the page also counts as a resize, from nothing.
    new ResizeObserver(() => this.root.isConnected && this.#refit()).observe(picture);
  }

  /**
   * Show another run, or the same one in the page's present colors.
   * @param {Uint8Array} bytes
   */
  update(bytes) {
    const recordings = this.#content.load(bytes);
    if (recordings)
      this.root.classList.toggle("presenting", Boolean(recordings[0].viewing.present));
    const theme = readTheme(this.root);
    if (!recordings && theme.ink === this.theme.ink) return;
    this.theme = theme;
    if (recordings) {
      const isAnotherView = recordings.length === 1 && recordings[0].id === this.#lead?.id;
      [this.#lead, this.#paintedAt] = [recordings[0], null];
      if (!isAnotherView) this.clock.load(this.#lead);
      this.#isUnseen ||= !isAnotherView;
      this.#transport.load(this.#lead);
      this.switches.load(recordings);
    }
    this.#content.refit(theme);
    this.wake();
  }

  #actions() {
    const clock = this.clock;
    const ends = () => this.#lead?.chapters.map(({ last }) => last) ?? [];
    return {
      toggle: () => clock.toggle(),
      restart: () => clock.restart(),
      back: () => clock.pauseAt(clock.moment.frame - 1),
      forward: () => clock.pauseAt(clock.moment.frame + 1),
      toStart: () => clock.pauseAt(0),
      toEnd: () => clock.pauseAt(Infinity),
      slower: () => clock.changeSpeed(-1),
      faster: () => clock.changeSpeed(1),
      newSeed: () => this.report("new_seed"),
      fullScreen: () => toggleFullScreen(this.root),
      inspect: () => this.#reportStep("inspect"),
      share: () => this.#reportStep("share"),
      onward: () =>
        clock.playTo(ends().find((frame) => frame > clock.moment.frame) ?? clock.moment.frame),
      backward: () => clock.pauseAt(ends().findLast((frame) => frame < clock.moment.frame) ?? 0),
    };
  }

  /** @param {string} name */
  #reportStep(name) {
    this.clock.pauseAt(this.clock.moment.frame);
    this.report(name, this.#lead?.steps[this.clock.moment.frame]);
  }

  /** @param {string[]} gestures */
  offer(gestures) {
    this.gestures = gestures;
    for (const [name, button] of Object.entries(this.#transport.asking)) {
      button.hidden = !gestures.includes(name);
    }
  }

  #refit() {
    this.#content.refit(this.theme);
    this.#paint();
    this.wake();
  }

  wake() {
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      if (!this.root.isConnected) return;
      this.#isUnseen &&= !isInSight(this.#content.parts[0]);
      const isWaiting = this.isOutdated() || (this.#isUnseen && this.#paintedAt !== null);
      if (this.clock.playing && isWaiting) return this.wake();
      // After a stall or a spell in a hidden tab, go on from where the viewer left off.
      this.clock.advance(Math.min(0.1, (now - (this.#paintedAt ?? now - 16)) / 1000));
      this.#paint();
      this.#paintedAt = this.clock.playing ? now : null;
      if (this.clock.playing) this.wake();
    });
  }

  #paint() {
    if (!this.#lead) return;
    const { frame } = this.clock.moment;
    this.#content.paint(this);
    this.#transport.show(this.#lead, frame);
    this.root.dataset.step = String(this.#lead.steps[frame]);
    this.root.dataset.run = this.#lead.id;
  }
}

/** @param {Element} picture */
function isInSight(picture) {
  const { top, bottom, height } = picture.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= 0.6 * Math.min(height, innerHeight);
}
