// The part of the picture that belongs to each unit: its outline, and what lies under the pointer.

import { Delaunay } from "../vendor/d3-delaunay.js";

/** @import {Scene} from "./layers.js" */

const GRAIN = 2; // pixels, for borders that are found on a raster

/**
 * The unit whose territory holds a place on the canvas.
 * @param {Scene} scene
 * @param {number[]} place
 */
export function unitUnder({ recording, camera, places }, [x, y]) {
  const [u, v] = [x - camera.originX, y - camera.originY];
  /** @type {(ux: number, uy: number) => number} */
  const gap = {
    euclidean: (/** @type {number} */ ux, /** @type {number} */ uy) => Math.hypot(ux - u, uy - v),
    manhattan: (/** @type {number} */ ux, /** @type {number} */ uy) =>
      Math.abs(ux - u) + Math.abs(uy - v),
    cosine: (/** @type {number} */ ux, /** @type {number} */ uy) =>
      -(ux * u + uy * v) / Math.hypot(ux, uy) || 0,
  }[recording.distance];
  let [nearest, least] = [0, Infinity];
  for (let unit = 0; 2 * unit < places.length; unit++) {
    const distance = gap(places[2 * unit] - camera.originX, places[2 * unit + 1] - camera.originY);
    if (distance < least) [nearest, least] = [unit, distance];
  }
  return nearest;
}

/**
 * The unit that is drawn nearest to a place, if it is within so many pixels.
 * @param {Float64Array} places
 * @param {number[]} place
 * @param {number} reach
 */
export function unitNear(places, [x, y], reach) {
  /** @type {[number | null, number]} */
  let [nearest, least] = [null, reach];
  for (let unit = 0; 2 * unit < places.length; unit++) {
    const gap = Math.hypot(places[2 * unit] - x, places[2 * unit + 1] - y);
    if (gap < least) [nearest, least] = [unit, gap];
  }
  return nearest;
}

/** @param {Scene} scene */
export function drawTerritories(scene) {
  const { context, recording, camera, places, theme } = scene;
  context.strokeStyle = context.fillStyle = theme.accent;
  context.lineWidth = recording.units > 400 ? 1 / devicePixelRatio : 1.2;
  context.globalAlpha = 0.65;
  context.beginPath();
  if (recording.distance === "euclidean") {
    // The triangulation may nudge the points that it is given.
    new Delaunay(places.slice()).voronoi([0, 0, camera.width, camera.height]).render(context);
  } else if (recording.distance === "cosine") {
    outlineWedges(scene);
  } else {
    dotManhattanBorders(scene);
  }
  context.stroke();
}

/**
 * Where only direction counts, the borders are rays from the origin, midway between two units.
 * @param {Scene} scene
 */
function outlineWedges({ context, camera, places }) {
  const { originX, originY } = camera;
  const reach = Math.hypot(originX, originY) + camera.width + camera.height;
  const angles = Float64Array.from({ length: places.length / 2 }, (_, unit) =>
    Math.atan2(places[2 * unit + 1] - originY, places[2 * unit] - originX),
  ).sort();
  angles.forEach((angle, i) => {
    const between = (angle + (angles[i + 1] ?? angles[0] + 2 * Math.PI)) / 2;
    context.moveTo(originX, originY);
    context.lineTo(originX + reach * Math.cos(between), originY + reach * Math.sin(between));
  });
}

/**
 * Manhattan distance is the length of a walk along a raster, so two sweeps carry each unit's
 * claim to every spot.
 * @param {Scene} scene
 */
function dotManhattanBorders({ context, camera, places }) {
  const [width, height] = [Math.ceil(camera.width / GRAIN), Math.ceil(camera.height / GRAIN)];
  const walks = new Float64Array(width * height).fill(Infinity);
  const owners = new Uint16Array(width * height);
  /** @type {(spot: number, walk: number, unit: number) => void} */
  const claim = (spot, walk, unit) => {
    if (walk < walks[spot]) {
      walks[spot] = walk;
      owners[spot] = unit;
    }
  };
  for (let unit = 0; 2 * unit < places.length; unit++) {
    const [x, y] = [places[2 * unit] / GRAIN, places[2 * unit + 1] / GRAIN];
    for (const column of [Math.floor(x), Math.ceil(x)]) {
      for (const row of [Math.floor(y), Math.ceil(y)]) {
        claim(row * width + column, Math.abs(column - x) + Math.abs(row - y), unit);
      }
    }
  }
  for (const way of [1, -1]) {
    for (let i = 0; i < walks.length; i++) {
      const spot = way > 0 ? i : walks.length - 1 - i;
      if (i % width) claim(spot, walks[spot - way] + 1, owners[spot - way]);
      if (i >= width) claim(spot, walks[spot - way * width] + 1, owners[spot - way * width]);
    }
  }
  for (let spot = width; spot < owners.length; spot++) {
    const [column, owner] = [spot % width, owners[spot]];
    if (owner !== owners[spot - width] || (column > 0 && owner !== owners[spot - 1])) {
      context.fillRect(GRAIN * column - 2, GRAIN * Math.floor(spot / width) - 2, 1.6, 1.6);
    }
  }
}
