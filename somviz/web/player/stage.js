// The picture: the lattice over the input space.

import { element, Surface, write } from "../dom.js";
import { Camera } from "./camera.js";
import { drawCells, drawDeadUnits, drawLinks, drawTrails, drawUnits } from "./layers.js";
import { Mosaic } from "./mosaic.js";
import { nameUnit, ofFrame } from "./recording.js";
import { drawHalos, drawPulls, drawWinner } from "./spotlight.js";
import { drawTerritories, unitUnder } from "./territories.js";
import { Turntable } from "./turntable.js";

/** @import {Moment} from "./clock.js" */
/** @import {Theme} from "../dom.js" */
/** @import {Scene} from "./layers.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Showing What the viewer has asked to see.
 * @property {(layer: string) => boolean} layer
 * @property {boolean} paused
 * @property {number[] | null} pointer Its place on the picture.
 * @property {number | null} picked The unit pointed at in the key.
 */

// A single step first shows its arrows for this share of its time, and then the move.
const AIMING = 0.3;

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

  /** A small stage has no axes, and no words. */
  constructor({ small } = { small: false }) {
    this.#small = small;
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
    write(this.#note, found ? mosaic.describe(found) : recording.notes[moment.frame]);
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
    const { context, camera } = scene;
    /** @param {(scene: Scene) => void} drawLayer */
    const paint = (drawLayer) => {
      context.save();
      drawLayer(scene);
      context.restore();
    };

    // With more dimensions than the picture, a place on it is no input, and has no winner.
    const input = recording.dimensions <= 2 ? showing.pointer : null;
    const under = showing.pointer && unitUnder(scene, showing.pointer);
    this.touched = under !== null && isOn(scene, under, showing.pointer) ? under : null;
    const lit = (input ? under : this.touched) ?? showing.picked;
    const midway = showing.paused && frame < recording.steps.length - 1;
    const winner = lit === null && (single || midway) ? recording.winners[frame] : null;
    const haloed = lit ?? (single ? null : winner);

    // In a single step the other layers stand back behind the arrows.
    const presence = single ? 0.3 : 1;
    if (showing.layer("cells") && !single) paint(drawCells);
    if (showing.layer("voronoi")) paint(drawTerritories);
    if (showing.layer("trails")) paint(drawTrails);
    if (haloed !== null) paint(() => drawHalos(scene, haloed));
    if (showing.layer("links")) paint(() => drawLinks(scene, presence));
    if (single && winner !== null)
      paint(() => drawPulls(scene, winner, Math.min(1, arrived / AIMING)));
    if (showing.layer("units")) paint(drawUnits);
    if (showing.layer("dead")) paint(() => drawDeadUnits(scene, single ? 0.6 : 1));
    if (lit !== null) {
      paint(() => drawWinner(scene, lit, input, [nameUnit(recording, lit)]));
    } else if (winner !== null) {
      const shown = camera.project(recording.inputs[frame]);
      paint(() => drawWinner(scene, winner, shown, this.#small ? ["", ""] : ["winner", "input"]));
    }
    write(this.#note, recording.notes[frame]);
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
    const { boxes, points, pointCount, weights } = recording;
    const before = Math.max(0, frame - 1);
    const box = boxes[before].map((edge, i) => edge + share * (boxes[frame][i] - edge));
    const camera =
      box.length > 4
        ? new Turntable(recording, box, this.surface, this.angles)
        : new Camera(recording, box, this.surface, this.#small);
    /** @param {Uint16Array} array */
    const place = (array) =>
      camera.place(ofFrame(recording, array, before), ofFrame(recording, array, frame), share);

    const moving = points.length > (box.length / 2) * pointCount;
    const shows = [
      recording.id,
      box,
      this.angles,
      theme.ink,
      withData,
      moving && frame + share,
    ].join();
    if (shows !== this.#backdropShows) {
      this.#backdropShows = shows;
      const pen = this.#backdrop.clear();
      if (!this.#small) camera.drawAxes(pen, recording.axes, theme);
      if (withData)
        drawData(pen, recording, moving ? place(points) : camera.place(points), theme, this.#small);
    }
    const { width, height } = this.surface;
    const context = this.surface.clear();
    context.drawImage(this.#backdrop.canvas, 0, 0, width, height);
    const dot = Math.min(width, height) / (10 * Math.sqrt(recording.units));
    const places = place(weights);
    return {
      context,
      recording,
      camera,
      theme,
      frame,
      places,
      isBehind: camera.behind(ofFrame(recording, weights, frame)),
      dot: Math.max(1.3, Math.min(7, dot)) * theme.weight ** 0.4,
    };
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Recording} recording
 * @param {Float64Array} places
 * @param {Theme} theme
 * @param {boolean} small
 */
function drawData(context, { labelColors, pointLabels }, places, theme, small) {
  const few = places.length <= 1000;
  const side = (few ? 4.5 : places.length > 8000 ? 1.8 : 2.4) * (small ? 0.6 : theme.weight ** 0.5);
  context.fillStyle = theme.ink;
  context.globalAlpha = labelColors.length ? 0.75 : few ? 0.4 : 0.28;
  for (let i = 0; i < places.length; i += 2) {
    if (labelColors.length) context.fillStyle = labelColors[pointLabels[i / 2]];
    context.fillRect(places[i] - side / 2, places[i + 1] - side / 2, side, side);
  }
}

/**
 * @param {Scene} scene
 * @param {number} unit
 * @param {number[] | null} place
 */
function isOn({ places, dot }, unit, place) {
  return (
    !!place && Math.hypot(places[2 * unit] - place[0], places[2 * unit + 1] - place[1]) < dot + 6
  );
}

/** @param {number} share */
function ease(share) {
  const t = Math.max(0, Math.min(1, share));
  return t * t * (3 - 2 * t);
}
