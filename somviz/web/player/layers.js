// The layers of the picture, each of which the viewer can turn off.

import { circle } from "../dom.js";
import { journeys, ofFrame } from "./recording.js";

/** @import {Camera} from "./camera.js" */
/** @import {Theme} from "../dom.js" */
/** @import {Turntable} from "./turntable.js" */
/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Scene One instant, ready to draw.
 * @property {CanvasRenderingContext2D} context
 * @property {Recording} recording
 * @property {Camera | Turntable} camera
 * @property {Theme} theme
 * @property {number} frame
 * @property {Float64Array} places Each unit's x and y on the canvas.
 * @property {string[]} fills The color of each unit that this frame has.
 * @property {(unit: number) => boolean} isBehind
 * @property {number} dot A unit's radius.
 */

const TRAIL_FRAMES = 14;
const FAR = 0.3; // how strongly the far half of three dimensions shows

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Recording} recording
 * @param {number} frame
 * @param {Float64Array} places
 * @param {Theme} theme
 * @param {boolean} small
 */
export function drawData(
  context,
  { labelColors, pointLabels, pointEnds },
  frame,
  places,
  theme,
  small,
) {
  const few = places.length <= 1000;
  const side = (few ? 4.5 : places.length > 8000 ? 1.8 : 2.4) * (small ? 0.6 : theme.weight ** 0.5);
  context.fillStyle = theme.ink;
  context.globalAlpha = labelColors.length ? 0.75 : few ? 0.4 : 0.28;
  for (let i = 0; i < places.length; i += 2) {
    if (frame >= pointEnds[i / 2]) continue;
    if (labelColors.length) context.fillStyle = labelColors[pointLabels[i / 2]];
    context.fillRect(places[i] - side / 2, places[i + 1] - side / 2, side, side);
  }
}

/**
 * @param {Scene} scene
 * @param {number} presence From 0, unseen, to 1.
 */
export function drawLinks({ context, recording, places, theme, isBehind, frame }, presence) {
  const [links, { units }] = [recording.links.subarray(...recording.linkRanges[frame]), recording];
  context.strokeStyle = theme.ink;
  context.lineWidth = theme.weight * (links.length > 500 ? 1 / devicePixelRatio : 1.5); // hairlines draw fastest
  for (const far of [true, false]) {
    context.globalAlpha = (units > 1000 ? 0.5 : 0.7) * presence * (far ? FAR : 1);
    // Many short paths are much quicker than one long one.
    for (let first = 0; first < links.length; first += 128) {
      context.beginPath();
      for (let i = first; i < Math.min(links.length, first + 128); i += 2) {
        if (isBehind(links[i]) !== far) continue;
        context.moveTo(places[2 * links[i]], places[2 * links[i] + 1]);
        context.lineTo(places[2 * links[i + 1]], places[2 * links[i + 1] + 1]);
      }
      context.stroke();
    }
  }
}

/**
 * Where the data is colored by its labels, the units are not.
 * @param {Scene} scene
 */
export function drawUnits({ context, recording, places, theme, dot, isBehind, fills }) {
  context.strokeStyle = theme.paper;
  fills.forEach((fill, unit) => {
    context.globalAlpha = isBehind(unit) ? FAR : 1;
    const [x, y] = [places[2 * unit], places[2 * unit + 1]];
    context.fillStyle = recording.labelColors.length ? "#868d99" : fill;
    if (dot < 3) {
      context.fillRect(x - dot, y - dot, 2 * dot, 2 * dot); // too small to tell from a circle
      return;
    }
    context.beginPath();
    circle(context, x, y, dot);
    context.fill();
    if (dot > 4) context.stroke();
  });
}

/**
 * @param {Scene} scene
 * @param {number} presence
 */
export function drawDeadUnits({ context, recording, places, theme, dot, frame }, presence) {
  context.globalAlpha = presence;
  const isCrowded = recording.units > 400;
  const arm = isCrowded ? dot + 0.8 : Math.max(dot, Math.min(5, 1.5 * dot));
  const wins = ofFrame(recording, recording.wins, frame);
  /** @type {(color: string, width: number) => void} */
  const cross = (color, width) => {
    Object.assign(context, { strokeStyle: color, lineWidth: width });
    context.beginPath();
    for (let unit = 0; unit < recording.counts[frame]; unit++) {
      if (unit % 32 === 0) {
        context.stroke();
        context.beginPath();
      }
      if (wins[unit] > 0) continue;
      const [x, y] = [places[2 * unit], places[2 * unit + 1]];
      for (const slant of [arm, -arm]) {
        context.moveTo(x - arm, y - slant);
        context.lineTo(x + arm, y + slant);
      }
    }
    context.stroke();
  };
  if (!isCrowded && dot > 2.5) cross(theme.paper, 4); // sets them off from the links
  cross(theme.ink, isCrowded ? 1 / devicePixelRatio : 1.6);
}

/**
 * Translucent cells, so that overlaps darken, with the flipped halves hatched.
 * @param {Scene} scene
 */
export function drawCells({ context, recording, places, theme, frame }) {
  const { triangles, fills } = recording;
  const flipped = ofFrame(recording, recording.flipped, frame);
  /** @param {number} triangle */
  const outline = (triangle) => {
    const [a, b, c] = triangles.subarray(3 * triangle, 3 * triangle + 3);
    context.moveTo(places[2 * a], places[2 * a + 1]);
    context.lineTo(places[2 * b], places[2 * b + 1]);
    context.lineTo(places[2 * c], places[2 * c + 1]);
    context.closePath();
  };
  context.globalAlpha = 0.16;
  for (let triangle = 0; 3 * triangle < triangles.length; triangle += 2) {
    context.fillStyle = fills[triangles[3 * triangle]];
    context.beginPath();
    outline(triangle);
    outline(triangle + 1);
    context.fill();
  }
  context.globalAlpha = 0.55;
  context.fillStyle = hatching(context, theme.ink);
  context.beginPath();
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    if (flipped[triangle >> 3] & (1 << (triangle & 7))) outline(triangle);
  }
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 */
function hatching(context, color) {
  const tile = new OffscreenCanvas(6, 6);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  pen.fillStyle = color;
  for (let i = 0; i < 6; i++) pen.fillRect(i, 5 - i, 1, 1);
  return /** @type {CanvasPattern} */ (context.createPattern(tile, "repeat"));
}

/**
 * Where each unit has been over the latest frames.
 * @param {Scene} scene
 */
export function drawTrails({ context, recording, camera, places, frame, dot }) {
  const length = Math.min(frame, recording.units > 1000 ? 4 : TRAIL_FRAMES);
  const legs = Array.from({ length }, (_, back) => {
    const [from, to] = journeys(recording, frame - back);
    return [camera.place(from), back ? camera.place(to) : places];
  });
  context.globalAlpha = 0.5;
  context.lineWidth = dot > 4 ? 1.5 : 1 / devicePixelRatio;
  recording.fills.forEach((fill, unit) => {
    context.strokeStyle = fill;
    context.beginPath();
    for (const [from, to] of legs) {
      if (2 * unit >= from.length) continue;
      context.moveTo(from[2 * unit], from[2 * unit + 1]);
      context.lineTo(to[2 * unit], to[2 * unit + 1]);
    }
    context.stroke();
  });
}
