// Put the player into a Streamlit component. Streamlit calls this again on new data or a new theme.

import { element } from "./dom.js";
import { Player } from "./player.js";
import { unpack } from "./recording.js";

/** @type {WeakMap<Element, Player>} */
const players = new WeakMap();

const styled = new Promise((resolve) => {
  const link = element("link", {
    rel: "stylesheet",
    href: new URL("player.css", import.meta.url).href,
  });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

// Streamlit takes a moment to mark the player as stale; until then a click elsewhere is the sign.
const MARKING = 130; // milliseconds
let clickedAt = -Infinity;
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest(".somviz-player"))
      clickedAt = performance.now();
  },
  { capture: true },
);

/**
 * @param {object} component
 * @param {Uint8Array} component.data
 * @param {HTMLElement} component.parentElement
 * @param {(name: string, value: unknown) => void} component.setTriggerValue
 */
export async function mount({ data, parentElement, setTriggerValue }) {
  await styled;
  clickedAt = -Infinity;
  const recording = unpack(data);
  let player = players.get(parentElement);
  if (player?.root.isConnected) player.update(recording);
  else player = new Player(parentElement, recording);
  players.set(parentElement, player);
  player.isOutdated = () =>
    performance.now() < clickedAt + MARKING || parentElement.closest("[data-stale=true]") !== null;
  player.onNewSeed = () => setTriggerValue("new_seed", true);
}
