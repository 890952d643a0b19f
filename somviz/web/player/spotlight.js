// Pick out one step: its input, its winner, and the pull on the winner's neighborhood.

import { circle } from "../dom.js";
import { journeys, strengthsAround } from "./recording.js";

/** @import {Scene} from "./layers.js" */

const MOST_ARROWS = 400;

/**
 * An arrow along each unit's move in a single step.
 * @param {Scene} scene
 * @param {number} winner
 * @param {number} grown How much of each arrow to show, from 0 to 1.
 */
export function drawPulls({ context, recording, camera, theme, frame, dot, fills }, winner, grown) {
  const [before, after] = journeys(recording, frame);
  const [from, to] = [camera.place(before), camera.place(before, after, grown)];
  // With no lattice, an arrow's length alone tells of its pull.
  const h = recording.shape.length ? strengthsAround(recording, frame, winner) : () => 0.7;
  const pulled = fills.map((_, unit) => unit).filter((unit) => h(unit) > 0);
  const stride = Math.ceil(pulled.length / MOST_ARROWS);
  context.strokeStyle = context.fillStyle = theme.accent;
  for (const unit of pulled.filter((unit, i) => i % stride === 0 || unit === winner)) {
    const move = [to[2 * unit] - from[2 * unit], to[2 * unit + 1] - from[2 * unit + 1]];
    const length = Math.hypot(...move) - dot; // the tip stops where the unit's rim will be
    if (length < 3) continue;
    const [dx, dy] = move.map((along) => (along * length) / (length + dot));
    const [x, y] = [from[2 * unit] + dx, from[2 * unit + 1] + dy];
    const head = Math.min(0.5, 7 / length);
    context.globalAlpha = 0.25 + 0.65 * h(unit);
    context.lineWidth = unit === winner ? 2.5 : dot > 4 ? 1.2 : 1 / devicePixelRatio;
    context.beginPath();
    context.moveTo(x - dx, y - dy);
    context.lineTo(x, y);
    for (const side of [0.4, -0.4]) {
      context.moveTo(x, y);
      context.lineTo(x - head * (dx + side * dy), y - head * (dy - side * dx));
    }
    context.stroke();
  }
}

/**
 * A ring round the winner, a diamond at the input, and a line between them.
 * @param {Scene} scene
 * @param {number} winner
 * @param {number[] | null} input Its place on the canvas.
 * @param {string[]} labels For the winner and for the input.
 * @param {number} aimed From 0 to 1. The ring closes in, and leads the eye where arrows are short.
 */
export function drawWinner(scene, winner, input, labels, aimed = 1) {
  const { context, places, theme, dot } = scene;
  const [x, y] = [places[2 * winner], places[2 * winner + 1]];
  const path = new Path2D();
  path.arc(x, y, dot + 5 + 4 * dot * (1 - aimed), 0, 2 * Math.PI);
  if (input) {
    context.strokeStyle = theme.ink;
    context.lineWidth = 1.5;
    context.setLineDash([4, 3]);
    context.stroke(new Path2D(`M${x} ${y}L${input[0]} ${input[1]}`));
    context.setLineDash([]);
  }
  const diamond =
    input && labels.length > 1 && new Path2D(`M${input[0]} ${input[1] - 9}l9 9-9 9-9-9z`);
  for (const [color, width] of /** @type {const} */ ([
    [theme.paper, 6],
    [theme.ink, 2.5],
  ])) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke(path);
    if (diamond) context.stroke(diamond);
  }
  const winnerAbove = !input || y <= input[1];
  if (diamond) {
    context.fillStyle = "#ffd23f";
    context.fill(diamond);
    label(scene, labels[1], input[0], input[1] + (winnerAbove ? 22 : -22));
  }
  label(scene, labels[0], x, y + (winnerAbove ? -1 : 1) * (dot + 18));
}

/**
 * A halo round each unit, as strong as its h.
 * @param {Scene} scene
 * @param {number} winner
 */
export function drawHalos({ context, recording, places, theme, dot, frame }, winner) {
  if (!recording.shape.length || recording.units > MOST_ARROWS) return; // they would hide the units
  const h = strengthsAround(recording, frame, winner);
  context.fillStyle = theme.accent;
  for (let unit = 0; unit < recording.units; unit++) {
    context.globalAlpha = 0.35 * h(unit);
    context.beginPath();
    circle(context, places[2 * unit], places[2 * unit + 1], dot + 6);
    context.fill();
  }
}

/**
 * @param {Scene} scene
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function label({ context, camera, theme }, text, x, y) {
  if (!text) return;
  context.font = `600 14px ${theme.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const half = context.measureText(text).width / 2 + 6;
  const middle = Math.max(half, Math.min(camera.width - half, x));
  const line = Math.max(10, Math.min(camera.height - 10, y));
  context.fillStyle = theme.ink;
  context.beginPath();
  context.roundRect(middle - half, line - 10, 2 * half, 20, 5);
  context.fill();
  context.fillStyle = theme.paper;
  context.fillText(text, middle, line);
}
