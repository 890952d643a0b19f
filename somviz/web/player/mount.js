// Put a player, or a gallery of them, into a Streamlit component.

import { loadStyles, reporter } from "../host.js";
import { Gallery } from "./gallery.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";

/** @import {Component} from "../host.js" */

const styled = loadStyles(
  "base.css",
  "player/transport.css",
  "player/player.css",
  "player/gallery.css",
  "player/interference.css",
  "player/presenting.css",
);

/** @type {Record<string, Playback>} They outlast a visit to another page, and keep their place. */
const playbacks = {};

// Streamlit takes a moment to mark the player as stale; until then a click elsewhere is the sign.
const MARKING = 130; // milliseconds
let clickedAt = -Infinity;
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest(".somviz")) clickedAt = performance.now();
  },
  { capture: true },
);

/**
 * @param {Component<Uint8Array>} component
 * @param {string} kind "gallery", or the name of a single player.
 * @param {string[]} gestures
 */
export async function mount(component, kind, gestures) {
  await styled;
  if (!component.parentElement.isConnected) return; // the visitor has left its page
  clickedAt = -Infinity;
  playbacks[kind] ??= new Playback(kind, (own) =>
    kind === "gallery" ? new Gallery() : new Player(own),
  );
  const [playback, parent] = [playbacks[kind], component.parentElement];
  if (!parent.contains(playback.root)) parent.append(playback.root);
  playback.offer(gestures);
  playback.update(component.data);
  playback.report = reporter(component);
  playback.isOutdated = () =>
    performance.now() < clickedAt + MARKING || parent.closest("[data-stale=true]") !== null;
}
