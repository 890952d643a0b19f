// One run: its picture, its numbers, the lattice's key and the charts.

import { element, followPointer, whole } from "../dom.js";
import { Charts } from "./charts.js";
import { Key } from "./key.js";
import { Readout } from "./readout.js";
import { readRecording } from "./recording.js";
import { Stage } from "./stage.js";

/** @import {Theme} from "../dom.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Recording} from "./recording.js" */

// At speed, the key keeps each winner for this many seconds, or it would only flicker.
const GLANCE = 0.6;

export class Player {
  #stage = new Stage();
  #readout = new Readout();
  #charts = new Charts();
  #key;
  /** @type {Recording | null} */ #recording = null;
  /** @type {number[] | null} */ #pointer = null;
  /** @type {number | null} */ #picked = null;

  /** @param {() => void} wake */
  constructor(wake) {
    /** @type {(pointer: number[] | null, picked: number | null) => void} */
    const point = (pointer, picked) => {
      [this.#pointer, this.#picked] = [pointer, picked];
      wake();
    };
    this.#key = new Key((unit) => point(null, unit));
    followPointer(this.#stage.surface.canvas, (place) => point(place, null));
    const side = [this.#readout.root, this.#key.root, this.#charts.root];
    this.parts = [this.#stage.root, element("div", { class: "somviz-side" }, ...side)];
  }

  /** @param {Uint8Array} bytes */
  load(bytes) {
    const recording = readRecording(bytes);
    if (recording.id === this.#recording?.id) return null;
    [this.#recording, this.#picked] = [recording, null];
    return [recording];
  }

  /** @param {Theme} theme */
  refit(theme) {
    this.#stage.resize();
    this.#key.resize();
    if (this.#recording) this.#charts.plot(this.#recording, theme);
  }

  /** @param {Playback} playback */
  paint(playback) {
    const [recording, { clock, switches, theme }] = [this.#recording, playback];
    if (!recording) return;
    const { moment } = clock;
    const lit = this.#stage.draw(recording, moment, theme, {
      layer: (name) => switches.isOn(name, recording),
      paused: !clock.playing,
      pointer: this.#pointer,
      picked: this.#picked,
    });
    this.#paintKey(recording, playback, lit);
    this.#readout.show(recording, moment.frame);
    this.#charts.follow(recording, moment, lit, theme);
  }

  /**
   * @param {Recording} recording
   * @param {Playback} playback
   * @param {number | null} lit
   */
  #paintKey(recording, { clock, theme }, lit) {
    const [{ times, steps, winners, singleSteps }, { frame }] = [recording, clock.moment];
    if (lit !== null) {
      this.#key.draw(recording, frame, lit, `Pull h if unit ${lit + 1} won`, theme);
      return;
    }
    const glance = GLANCE * clock.speed;
    const since = Math.floor(times[frame] / glance) * glance;
    const fast = clock.playing && frame > singleSteps;
    const shown = fast ? times.findIndex((time) => time >= since - 1e-9) : frame;
    const caption = shown ? `Pull h at step ${whole(steps[shown])}` : "The lattice";
    this.#key.draw(recording, shown, winners[shown], caption, theme);
  }
}
