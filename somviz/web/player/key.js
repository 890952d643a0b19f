// The lattice's key: the units where they sit on the lattice, shaded by h around a winner.

import { circle, element, followPointer, hexagon, Surface, write } from "../dom.js";
import { strengthsAround } from "./recording.js";

/** @import {Theme} from "../dom.js" */
/** @import {Recording} from "./recording.js" */

export class Key {
  #surface = new Surface({ role: "img", "aria-label": "The lattice, shaded by the winner's pull" });
  #caption = element("figcaption");
  root = element("figure", { class: "somviz-key" }, this.#surface.canvas, this.#caption);
  #shows = "";
  #places = new Float32Array();

  /** @param {(unit: number | null) => void} onPoint */
  constructor(onPoint) {
    followPointer(this.#surface.canvas, (place) => onPoint(place && this.#unitAt(place)));
  }

  resize() {
    this.#surface.resize();
    this.#shows = "";
  }

  /**
   * @param {Recording} recording
   * @param {number} frame
   * @param {number | null} winner
   * @param {string} caption
   * @param {Theme} theme
   */
  draw(recording, frame, winner, caption, theme) {
    write(this.#caption, caption);
    const shows = [recording.id, frame, winner, theme.ink].join();
    if (shows === this.#shows) return;
    this.#shows = shows;
    this.root.dataset.winner = String(winner);

    const context = this.#surface.clear();
    const pitch = this.#layOut(recording);
    const places = this.#places;
    if (recording.shape.length === 1) {
      context.strokeStyle = theme.ink;
      context.globalAlpha = 0.35;
      for (let i = 0; i < places.length; i += 2) context.lineTo(places[i], places[i + 1]);
      context.stroke();
    }
    const h = winner === null ? () => 1 : strengthsAround(recording, frame, winner);
    const round = pitch > 5 && (recording.hexagonal || recording.shape.length === 1);
    const side = pitch > 5 ? 0.88 * pitch : pitch;
    recording.fills.forEach((fill, unit) => {
      const [x, y] = [places[2 * unit], places[2 * unit + 1]];
      context.fillStyle = fill;
      context.globalAlpha = 0.14 + 0.86 * h(unit);
      if (round) {
        context.beginPath();
        (recording.hexagonal ? hexagon : circle)(context, x, y, side / 2);
        context.fill();
      } else context.fillRect(x - side / 2, y - side / 2, side, side);
    });
    if (winner === null) return;
    context.globalAlpha = 1;
    context.strokeStyle = theme.ink;
    context.lineWidth = 2;
    context.beginPath();
    circle(context, places[2 * winner], places[2 * winner + 1], Math.max(4, pitch / 2));
    context.stroke();
  }

  /**
   * Fit the lattice into the canvas. Returns the pixels from one unit to the next.
   * @param {Recording} recording
   */
  #layOut({ keyPlaces }) {
    const room = [this.#surface.width, this.#surface.height];
    const extent = [0, 0];
    keyPlaces.forEach((value, i) => {
      extent[i % 2] = Math.max(extent[i % 2], value);
    });
    const pitch = Math.min(30, ...room.map((length, axis) => (length - 6) / (extent[axis] + 1)));
    this.#places = keyPlaces.map(
      (value, i) => room[i % 2] / 2 + pitch * (value - extent[i % 2] / 2),
    );
    return pitch;
  }

  /** @param {number[]} place */
  #unitAt([x, y]) {
    const gaps = Array.from({ length: this.#places.length / 2 }, (_, unit) =>
      Math.hypot(this.#places[2 * unit] - x, this.#places[2 * unit + 1] - y),
    );
    return gaps.indexOf(Math.min(...gaps));
  }
}
