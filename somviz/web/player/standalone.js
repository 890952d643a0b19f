// Start the player in the page that exports/page.py writes.

import { element } from "../dom.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";

/** @param {string} id */
function unsqueeze(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip")));
}

document.head.append(element("script", {}, await unsqueeze("plotly").text()));
const run = new Uint8Array(await unsqueeze("run").arrayBuffer());
const playback = new Playback("single", (own) => new Player(own));
document.querySelector("main")?.append(playback.root);
playback.update(run);
matchMedia("(prefers-color-scheme: dark)").onchange = () => playback.update(run);
