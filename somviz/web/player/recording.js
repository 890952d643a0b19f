// Read the bytes that player/packing.py wrote.

/** @import {Figure} from "../plots.js" */

/**
 * @typedef {{name: string, caption: string, first: number, last: number}} Chapter
 * @typedef {{name: string, offset: number, size: number}} Axis
 * @typedef {{title: string, base: number, grain: number, low: number, high: number}} Panel
 * @typedef {"shades" | "hits" | "labels" | "colors" | "pixels" | "bars"} CellKind
 * @typedef {{field: string, title: string, options: [string, string][]}} Choice
 *
 * @typedef {object} Recording The lists hold one entry a frame.
 * @property {string} id
 * @property {Record<string, string | number | null>} viewing
 * @property {Choice[]} choices
 * @property {{kind: CellKind, panels: Panel[]} | null} mosaic
 * @property {Uint32Array} cells Frames × panels × units.
 * @property {string[]} labelColors
 * @property {Record<number, string>} labelNames
 * @property {Uint8Array} pointLabels
 * @property {number} units The most that any frame has. Arrays have room for as many in each.
 * @property {number[]} counts
 * @property {"step" | "pass"} stepName
 * @property {number} events
 * @property {boolean} learnsLinks
 * @property {(number | null)[]} pieces
 * @property {Record<string, [string, string]>} schedules Each one's title and help text.
 * @property {number[][]} schedulesAhead The rates, then the radii, of the steps that follow.
 * @property {number[]} rows How many the measures cover.
 * @property {number} dimensions
 * @property {"euclidean" | "manhattan" | "cosine"} distance
 * @property {boolean} hasNeighborhood
 * @property {number[]} shape Empty if there is no lattice, and then so are h and the rings.
 * @property {boolean} hexagonal
 * @property {Axis[]} axes
 * @property {Chapter[]} chapters
 * @property {number} singleSteps
 * @property {Record<string, Figure>} figures
 * @property {number[][]} boxes What is in sight: the low corner, then the high one.
 * @property {number[]} times
 * @property {number[]} steps
 * @property {string[]} phases
 * @property {string[]} notes
 * @property {(number | null)[]} winners
 * @property {number[][]} inputs
 * @property {number[]} rates
 * @property {number[]} radii
 * @property {number[]} quantization
 * @property {(number | null)[]} topographic
 * @property {number[]} dead
 * @property {number[]} cursors
 * @property {Uint16Array} weights Frames × units × axes, across the first box.
 * @property {Uint16Array} departures Like weights: where each unit was a frame ago, or empty.
 * @property {Uint16Array} points Stances × points × axes.
 * @property {number[]} stanceAt
 * @property {Uint32Array} pointEnds For each point, the first frame that lacks it.
 * @property {Uint32Array} wins Frames × units.
 * @property {Uint8Array} flipped Frames × one bit a triangle.
 * @property {Uint16Array} links
 * @property {[number, number][]} linkRanges Which part of them each frame has.
 * @property {Uint16Array} triangles
 * @property {Uint8Array} colors
 * @property {string[]} fills Each unit's color, as CSS.
 * @property {Uint8Array} h Frames × rings, from 0 to 255.
 * @property {Float32Array} keyPlaces
 * @property {number} ringOrigin
 * @property {Uint16Array} ringAt
 * @property {Uint16Array} ringPlaces
 */

const ARRAYS = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
};

/**
 * A header, with the arrays that it lists put into it.
 * @param {Uint8Array} bytes
 */
export function unpack(bytes) {
  let end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end)));
  for (const [name, type, length] of header.arrays) {
    const copy = bytes.slice(end, end + length); // in place, it might not be aligned
    header[name] = new ARRAYS[/** @type {keyof typeof ARRAYS} */ (type)](copy.buffer);
    end += length;
  }
  return header;
}

/**
 * @param {Uint8Array} bytes
 * @returns {Recording}
 */
export function readRecording(bytes) {
  const recording = unpack(bytes);
  recording.fills = Array.from(
    { length: recording.units },
    (_, unit) => `rgb(${recording.colors.subarray(3 * unit, 3 * unit + 3).join()})`,
  );
  return recording;
}

/**
 * One frame's part of an array that holds all frames.
 * @template {Uint8Array | Uint16Array | Uint32Array} T
 * @param {Recording} recording
 * @param {T} array
 * @param {number} frame
 * @returns {T}
 */
export function ofFrame(recording, array, frame) {
  const size = array.length / recording.steps.length;
  return /** @type {T} */ (array.subarray(frame * size, (frame + 1) * size));
}

/**
 * Where a frame's units come from, and where they arrive.
 * @param {Recording} recording
 * @param {number} frame
 */
export function journeys(recording, frame) {
  const { weights, departures, counts, units } = recording;
  const to = ofFrame(recording, weights, frame);
  const from = departures.length
    ? ofFrame(recording, departures, frame)
    : ofFrame(recording, weights, Math.max(0, frame - 1));
  return [from, to].map((packed) => packed.subarray(0, (packed.length / units) * counts[frame]));
}

/**
 * Look up each unit's h, from 0 to 1, around a winner.
 * @param {Recording} recording
 * @param {number} frame
 * @param {number} winner
 * @returns {(unit: number) => number}
 */
export function strengthsAround(recording, frame, winner) {
  const { ringAt, ringPlaces } = recording;
  const h = ofFrame(recording, recording.h, frame);
  const shift = recording.ringOrigin - ringPlaces[winner];
  return (unit) => h[ringAt[shift + ringPlaces[unit]]] / 255;
}

/**
 * A unit as the screen names it, counting from 1.
 * @param {Recording} recording
 * @param {number} unit
 */
export function nameUnit({ shape }, unit) {
  const names = ["column", "row", "layer"];
  let rest = unit;
  const place = [...shape].reverse().map((length, axis) => {
    const index = rest % length;
    rest = Math.floor(rest / length);
    return `${names[axis]} ${index + 1}`;
  });
  return `unit ${unit + 1}${shape.length > 1 ? ` (${place.reverse().join(", ")})` : ""}`;
}
