// The picture: the lattice over the input space.

import { element, Surface, write } from "../dom.js";
import { Camera } from "./camera.js";
import { drawPatch } from "./interference.js";
import { drawCells, drawData, drawDeadUnits, drawLinks, drawTrails, drawUnits } from "./layers.js";
import { Mosaic } from "./mosaic.js";
import { journeys, nameUnit } from "./recording.js";
import { drawHalos, drawPulls, drawWinner } from "./spotlight.js";
import { drawTerritories, unitNear, unitUnder } from "./territories.js";
import { Turntable } from "./turntable.js";

/** @import {Moment} from "./clock.js" */
/** @import {Theme} from "../dom.js" */
/** @import {Grip} from "./interference.js" */
/** @import {Scene} from "./layers.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Showing What the viewer has asked to see.
 * @property {(layer: string) => boolean} layer
 * @property {boolean} paused
 * @property {number[] | null} pointer Its place on the picture.
 * @property {number | null} picked The unit pointed at in the key.
 * @property {Grip | null} [grip]
 * @property {string} [hint] It takes the place of the note.
 */

// A single step first shows its arrows for this share of its time, and then the move.
const AIMING = 0.3;
const GRASP = 40; // pixels within which a finger takes hold of a unit

export class Stage {
  surface = new Surface({ role: "img", "aria-label": "The lattice over the input space" });
  #note = element("p", { class: "somviz-note" });
  root = element("div", { class: "somviz-stage" }, this.surface.canvas, this.#note);
  // The axes and the data seldom change, so they are drawn once and copied.
  #backdrop = new Surface();
  #backdropShows = "";

  #small;
  /** Round the upright axis, and tilted toward the viewer, where there are three axes. */
  angles = [0.5, 0.35];
  /** @type {number | null} The unit that a click would be on. */
  touched = null;
  /** @type {Scene | null} */ #scene = null;

  /** A small stage has no axes, and no words. */
  constructor({ small } = { small: false }) {
    this.#small = small;
  }

  /** @param {number[]} place */
  unitNear(place) {
    const unit = this.#scene && unitNear(this.#scene.places, place, GRASP);
    return unit ?? null;
  }

  /** @param {number[]} place On a flat picture. */
  pointAt(place) {
    const camera = this.#scene?.camera;
    return camera instanceof Camera ? camera.unproject(place) : place;
  }

  resize() {
    this.surface.resize();
    this.#backdrop.resize(this.surface.width, this.surface.height);
    this.#backdropShows = "";
  }

  /**
   * @param {Recording} recording
   * @param {Moment} moment
   * @param {Theme} theme
   * @param {Showing} showing
   * @returns {number | null} The unit that the viewer points at.
   */
  draw(recording, moment, theme, showing) {
    if (!recording.mosaic) return this.#drawSpace(recording, moment, theme, showing);
    const shows = [recording.id, moment.frame, showing.pointer, showing.picked, theme.ink].join();
    if (shows === this.#backdropShows) return this.touched ?? showing.picked;
    this.#backdropShows = shows;
    const mosaic = new Mosaic(recording, recording.mosaic, moment.frame, this.surface, theme);
    const found = showing.pointer && mosaic.find(showing.pointer);
    this.touched = found ? found[0] : null;
    mosaic.draw(this.touched ?? showing.picked);
    const order = recording.shape.length ? "" : "With no lattice, the units go by number. ";
    write(this.#note, found ? mosaic.describe(found) : order + recording.notes[moment.frame]);
    this.#note.classList.add("below");
    return this.touched ?? showing.picked;
  }

  /**
   * @param {Recording} recording
   * @param {Moment} moment
   * @param {Theme} theme
   * @param {Showing} showing
   */
  #drawSpace(recording, { frame, arrived }, theme, showing) {
    const single = frame > 0 && frame <= recording.singleSteps;
    const share = single ? ease((arrived - AIMING) / (0.9 - AIMING)) : arrived;
    const scene = this.#compose(recording, frame, share, theme, showing.layer("data"));
    const [{ context, camera }, { grip }] = [scene, showing];
    this.#scene = scene;
    if (grip && grip.unit !== null) scene.places.set(grip.to, 2 * grip.unit);
    /** @param {(scene: Scene) => void} drawLayer */
    const paint = (drawLayer) => {
      context.save();
      drawLayer(scene);
      context.restore();
    };

    // With more dimensions than the picture, a place on it is no input, and has no winner.
    const input = recording.dimensions <= 2 && !showing.hint ? showing.pointer : null;
    this.touched = showing.pointer && unitNear(scene.places, showing.pointer, scene.dot + 6);
    const lit = grip?.unit ?? (input ? unitUnder(scene, input) : this.touched) ?? showing.picked;
    const midway = showing.paused && !showing.hint && frame < recording.steps.length - 1;
    const winner = lit === null && (single || midway) ? recording.winners[frame] : null;
    const haloed = lit ?? (single ? null : winner);

    // In a single step the other layers stand back behind the arrows.
    const presence = single ? 0.3 : 1;
    const aimed = single ? Math.min(1, arrived / AIMING) : 1;
    if (showing.layer("cells") && !single) paint(drawCells);
    if (showing.layer("voronoi")) paint(drawTerritories);
    if (showing.layer("trails")) paint(drawTrails);
    if (haloed !== null) paint(() => drawHalos(scene, haloed));
    if (showing.layer("links")) paint(() => drawLinks(scene, presence));
    if (single && winner !== null) paint(() => drawPulls(scene, winner, aimed));
    if (showing.layer("units")) paint(drawUnits);
    if (showing.layer("dead")) paint(() => drawDeadUnits(scene, single ? 0.6 : 1));
    if (lit !== null) {
      paint(() => drawWinner(scene, lit, input, [nameUnit(recording, lit)]));
    } else if (winner !== null) {
      const shown = camera.project(recording.inputs[frame]);
      const labels = this.#small ? ["", ""] : ["winner", "input"];
      paint(() => drawWinner(scene, winner, shown, labels, aimed));
    }
    if (grip?.unit === null) paint(() => drawPatch(scene, grip));
    write(this.#note, showing.hint || recording.notes[frame]);
    this.#note.classList.remove("below");
    return lit;
  }

  /**
   * Lay down the backdrop, and place the units a share of the way into a frame.
   * @param {Recording} recording
   * @param {number} frame
   * @param {number} share
   * @param {Theme} theme
   * @param {boolean} withData
   * @returns {Scene}
   */
  #compose(recording, frame, share, theme, withData) {
    const { boxes, points, stanceAt, pointEnds, counts } = recording;
    const before = Math.max(0, frame - 1);
    const box = boxes[before].map((edge, i) => edge + share * (boxes[frame][i] - edge));
    const camera =
      box.length > 4
        ? new Turntable(recording, box, this.surface, this.angles)
        : new Camera(recording, box, this.surface, this.#small);
    const size = (box.length / 2) * pointEnds.length;
    const stances = [stanceAt[before], stanceAt[frame]];
    const [early, late] = stances.map((n) => points.subarray(n * size, (n + 1) * size));
    const motion = [stances, stances[0] !== stances[1] && share, recording.rows[frame]];
    const shows = [recording.id, box, this.angles, theme.ink, withData, motion].join();
    if (shows !== this.#backdropShows) {
      this.#backdropShows = shows;
      const pen = this.#backdrop.clear();
      if (!this.#small) camera.drawAxes(pen, recording.axes, theme);
      if (withData)
        drawData(pen, recording, frame, camera.place(early, late, share), theme, this.#small);
    }
    const { width, height } = this.surface;
    const context = this.surface.clear();
    context.drawImage(this.#backdrop.canvas, 0, 0, width, height);
    const dot = Math.min(width, height) / (10 * Math.sqrt(recording.units));
    const [from, to] = journeys(recording, frame);
    return {
      context,
      recording,
      camera,
      theme,
      frame,
      places: camera.place(from, to, share),
      fills: recording.fills.slice(0, counts[frame]),
      isBehind: camera.behind(to),
      dot: Math.max(1.3, Math.min(7, dot)) * theme.weight ** 0.4,
    };
  }
}

/** @param {number} share */
function ease(share) {
  const t = Math.max(0, Math.min(1, share));
  return t * t * (3 - 2 * t);
}
