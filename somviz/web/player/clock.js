// Where playback stands. It runs on the browser's clock and asks Python for nothing.

/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Moment
 * @property {number} frame The frame that is reached or being approached. Numbers belong to it.
 * @property {number} arrived How far the way from the frame before is done, from 0 to 1.
 */

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

export class Clock {
  time = 0;
  speed = 1;
  playing = true;
  /** @type {number | null} The step that the viewer paused at, kept from one run to the next. */
  #held = matchMedia("(prefers-reduced-motion)").matches ? Infinity : null;
  /** @type {string | number | null} The step at which the link asked to open. */
  #linked = null;
  /** The frame at which playing stops. */
  #goal = Infinity;
  /** @type {number[]} */ #times = [0];
  /** @type {number[]} */ #steps = [0];

  get duration() {
    return this.#times[this.#last];
  }

  get #last() {
    return this.#times.length - 1;
  }

  /** @returns {Moment} */
  get moment() {
    const times = this.#times;
    const frame = times.findIndex((time) => time >= this.time);
    if (frame === 0) return { frame, arrived: 1 };
    return { frame, arrived: (this.time - times[frame - 1]) / (times[frame] - times[frame - 1]) };
  }

  /**
   * Start a new run from its beginning or, if the viewer paused, show the same moment of it.
   * @param {Recording} recording
   */
  load({ times, steps, viewing: { at } }) {
    if (at !== this.#linked && at !== null) [this.#held, this.playing] = [Number(at), false];
    this.#linked = at;
    [this.#times, this.#steps] = [times, steps];
    if (this.#held === null) this.restart();
    else {
      this.time = times[closest(steps, Math.min(this.#held, steps[this.#last]))];
      this.playing = false;
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.playing) return;
    this.time = Math.min(this.duration, this.time + seconds * this.speed);
    this.playing = this.time < this.duration;
    if (this.time >= this.#times[this.#goal]) this.pauseAt(this.#goal);
  }

  /**
   * Play up to a frame and pause there or, if that is under way, skip to it.
   * @param {number} frame
   */
  playTo(frame) {
    if (this.playing) return this.pauseAt(frame);
    this.#play();
    this.#goal = frame;
  }

  toggle() {
    if (this.playing) this.pauseAt(this.moment.frame);
    else if (this.time === this.duration) this.restart();
    else this.#play();
  }

  restart() {
    this.time = 0;
    this.#play();
  }

  /**
   * A pause always lands on a frame, so that the picture and the numbers agree exactly.
   * @param {number} wanted
   */
  pauseAt(wanted) {
    const frame = Math.max(0, Math.min(this.#last, wanted));
    this.playing = false;
    this.time = this.#times[frame];
    this.#held = frame === this.#last ? Infinity : this.#steps[frame];
  }

  /** Stay at this very step in the next run, even if that goes on for longer. Returns the step. */
  keepStep() {
    this.#held = this.#steps[this.moment.frame];
    return this.#held;
  }

  /**
   * Go to a frame, and play on if playing.
   * @param {number} frame
   */
  jumpTo(frame) {
    if (this.playing) this.time = this.#times[frame];
    else this.pauseAt(frame);
  }

  /** @param {number} time */
  pauseNear(time) {
    this.pauseAt(closest(this.#times, time));
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }

  #play() {
    this.playing = true;
    this.#goal = Infinity;
    this.#held = null;
  }
}

/**
 * @param {number[]} values
 * @param {number} wanted
 */
function closest(values, wanted) {
  const gaps = values.map((value) => Math.abs(value - wanted));
  return gaps.indexOf(Math.min(...gaps));
}
