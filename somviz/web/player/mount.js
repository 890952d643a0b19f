// Put the player into a Streamlit component.

import { loadStyles, reporter } from "../host.js";
import { Player } from "./player.js";
import { unpack } from "./recording.js";

/** @import {Component} from "../host.js" */

const styled = loadStyles("base.css", "player/player.css");

/** @type {Player | undefined} It outlasts a visit to another page, and so does its position. */
let player;

// Streamlit takes a moment to mark the player as stale; until then a click elsewhere is the sign.
const MARKING = 130; // milliseconds
let clickedAt = -Infinity;
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Node && !player?.root.contains(target)) clickedAt = performance.now();
  },
  { capture: true },
);

/** @param {Component<Uint8Array>} component */
export async function mount(component) {
  await styled;
  const parent = component.parentElement;
  clickedAt = -Infinity;
  const recording = unpack(component.data);
  player ??= new Player(recording);
  if (!parent.contains(player.root)) parent.append(player.root);
  player.update(recording);
  player.report = reporter(component);
  player.isOutdated = () =>
    performance.now() < clickedAt + MARKING || parent.closest("[data-stale=true]") !== null;
}
