// One run: its picture, its numbers, the lattice's key and the charts.

import { element, followPointer, whole } from "../dom.js";
import { Charts } from "./charts.js";
import { Chooser } from "./chooser.js";
import { Interference } from "./interference.js";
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

  #chooser;
  #interference;

  /** @param {Playback} playback */
  constructor(playback) {
    /** @type {(pointer: number[] | null, picked: number | null) => void} */
    const point = (pointer, picked) => {
      [this.#pointer, this.#picked] = [pointer, picked];
      playback.wake();
    };
    this.#key = new Key((unit) => point(null, unit));
    followPointer(this.#stage.surface.canvas, (place) => point(place, null));
    this.#chooser = new Chooser((name, value) => playback.report(name, value));
    this.#interference = new Interference(playback, this.#stage);
    this.#listenForDrags(playback);
    this.#stage.root.append(this.#chooser.legend);
    const side = [this.#readout.root, this.#key.root, this.#readout.census, this.#charts.root];
    this.parts = [
      this.#stage.root,
      element("div", { class: "somviz-top" }, this.#chooser.root, this.#interference.root),
      element("div", { class: "somviz-side" }, ...side),
    ];
  }

  /**
   * A drag turns a picture of three axes, and a click on a unit asks for its rows.
   * @param {Playback} playback
   */
  #listenForDrags(playback) {
    const [stage, { clock }] = [this.#stage, playback];
    let travelled = 0;
    stage.root.onpointerdown = () => (travelled = 0);
    stage.root.onpointermove = ({ buttons, movementX, movementY }) => {
      if (!buttons) return;
      travelled += Math.hypot(movementX, movementY);
      if (!stage.root.classList.contains("turning")) return;
      const [turn, tilt] = stage.angles;
      stage.angles = [
        turn + movementX / 120,
        Math.max(-1.5, Math.min(1.5, tilt + movementY / 120)),
      ];
    };
    stage.root.onclick = () => {
      this.paint(playback); // a finger has not pointed before it taps
      if (travelled > 5 || stage.touched === null || this.#interference.isArmed) return;
      clock.pauseAt(clock.moment.frame);
      playback.report("unit", [stage.touched, this.#recording?.steps[clock.moment.frame]]);
    };
  }

  /** @param {Uint8Array} bytes */
  load(bytes) {
    const recording = readRecording(bytes);
    /** @param {Recording | null} shown */
    const identify = (shown) => JSON.stringify([shown?.id, shown?.viewing]);
    if (identify(recording) === identify(this.#recording)) return null;
    for (const part of [this.#chooser, this.#interference, this.#readout]) part.load(recording);
    this.#key.root.hidden = !recording.shape.length;
    this.#stage.root.classList.toggle("turning", recording.viewing.view === "space");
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
    this.#interference.show();
    const lit = this.#stage.draw(recording, moment, theme, {
      layer: (name) => switches.isOn(name, recording),
      paused: !clock.playing,
      pointer: this.#pointer,
      picked: this.#picked,
      grip: this.#interference.grip,
      hint: this.#interference.hint,
    });
    if (recording.shape.length) this.#paintKey(recording, playback, lit);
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
    if (recording.stepName === "pass") {
      const [rows, columns = 0] = recording.shape.slice(-2); // each input has a winner of its own
      const middle = columns ? Math.floor(rows / 2) * columns + (columns >> 1) : rows >> 1;
      this.#key.draw(recording, frame, middle, `Pull h around unit ${middle + 1}`, theme);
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
