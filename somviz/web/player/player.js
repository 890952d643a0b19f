// The player: it holds the parts together and repaints them while something changes.

import { toggleFullScreen } from "../buttons.js";
import { element, followPointer, readTheme, whole } from "../dom.js";
import { listenForKeys } from "../keyboard.js";
import { Charts } from "./charts.js";
import { Clock } from "./clock.js";
import { Key } from "./key.js";
import { Readout } from "./readout.js";
import { Stage } from "./stage.js";
import { Switches } from "./switches.js";
import { Transport } from "./transport.js";

/** @import {Recording} from "./recording.js" */
/** @import {Report} from "../host.js" */

// At speed, the key keeps each winner for this many seconds, or it would only flicker.
const GLANCE = 0.6;

export class Player {
  root = element("div", { class: "somviz somviz-player" });
  /** @type {Report} */ report = () => {};
  /** While another run is on its way, playback rests and leaves the processor to it. */
  isOutdated = () => false;

  #clock = new Clock();
  #stage = new Stage();
  #switches = new Switches();
  #readout = new Readout();
  #charts = new Charts();
  #key = new Key((unit) => this.#point(null, unit));
  #transport;
  #recording;
  #theme;
  /** @type {number[] | null} */ #pointer = null;
  /** @type {number | null} */ #picked = null;
  #request = 0;
  /** @type {number | null} */ #paintedAt = null;

  /** @param {Recording} recording */
  constructor(recording) {
    const actions = this.#actions();
    this.#transport = new Transport(this.#clock, actions);
    const side = [this.#readout.root, this.#key.root, this.#charts.root];
    const parts = [this.#stage.root, this.#switches.root, this.#transport.root];
    this.root.append(
      element("div", {}, ...parts, element("div", { class: "somviz-side" }, ...side)),
    );
    this.#theme = readTheme(this.root);
    this.#recording = recording;
    this.#load(recording);

    followPointer(this.#stage.surface.canvas, (place) => this.#point(place, null));
    this.root.onclick = this.root.oninput = () => this.#wake();
    listenForKeys(this.root, actions, () => this.#wake());
    // Joining the page also counts as a resize, from nothing.
    new ResizeObserver(() => this.root.isConnected && this.#refit()).observe(this.#stage.root);
  }

  /**
   * Show another run, or the same one in the page's present colors.
   * @param {Recording} recording
   */
  update(recording) {
    const theme = readTheme(this.root);
    const isNew = recording.id !== this.#recording.id;
    if (!isNew && theme.ink === this.#theme.ink) return;
    this.#theme = theme;
    if (isNew) this.#load(recording);
    this.#charts.plot(this.#recording, theme);
    this.#wake();
  }

  /** @param {Recording} recording */
  #load(recording) {
    this.#recording = recording;
    this.#picked = this.#paintedAt = null;
    this.#clock.load(recording);
    this.#transport.load(recording);
    this.#switches.load(recording);
  }

  #actions() {
    const clock = this.#clock;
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
      inspect: () => {
        clock.pauseAt(clock.moment.frame);
        this.report("inspect", this.#recording.steps[clock.moment.frame]);
      },
    };
  }

  /**
   * @param {number[] | null} pointer
   * @param {number | null} picked
   */
  #point(pointer, picked) {
    [this.#pointer, this.#picked] = [pointer, picked];
    this.#wake();
  }

  #refit() {
    this.#stage.resize();
    this.#key.resize();
    this.#charts.plot(this.#recording, this.#theme);
    this.#paint();
    this.#wake();
  }

  #wake() {
    this.#request ||= requestAnimationFrame((now) => {
      this.#request = 0;
      if (!this.root.isConnected) return;
      if (this.#clock.playing && this.isOutdated()) return this.#wake();
      // After a stall or a spell in a hidden tab, go on from where the viewer left off.
      this.#clock.advance(Math.min(0.1, (now - (this.#paintedAt ?? now - 16)) / 1000));
      this.#paint();
      this.#paintedAt = this.#clock.playing ? now : null;
      if (this.#clock.playing) this.#wake();
    });
  }

  #paint() {
    const [recording, theme, { moment, playing }] = [this.#recording, this.#theme, this.#clock];
    const lit = this.#stage.draw(recording, moment, theme, {
      layer: (name) => this.#switches.isOn(name),
      paused: !playing,
      pointer: this.#pointer,
      picked: this.#picked,
    });
    this.#paintKey(moment.frame, lit);
    this.#readout.show(recording, moment.frame);
    this.#charts.follow(recording, moment, lit, theme);
    this.#transport.show(recording, moment.frame);
    this.root.dataset.step = String(recording.steps[moment.frame]);
    this.root.dataset.run = recording.id;
  }

  /**
   * @param {number} frame
   * @param {number | null} lit
   */
  #paintKey(frame, lit) {
    const { times, steps, winners, singleSteps } = this.#recording;
    if (lit !== null) {
      this.#key.draw(this.#recording, frame, lit, `Pull h if unit ${lit + 1} won`, this.#theme);
      return;
    }
    const glance = GLANCE * this.#clock.speed;
    const since = Math.floor(times[frame] / glance) * glance;
    const fast = this.#clock.playing && frame > singleSteps;
    const shown = fast ? times.findIndex((time) => time >= since - 1e-9) : frame;
    const caption = shown ? `Pull h at step ${whole(steps[shown])}` : "The lattice";
    this.#key.draw(this.#recording, shown, winners[shown], caption, this.#theme);
  }
}
