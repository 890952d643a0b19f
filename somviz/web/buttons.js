// The buttons that the player and the board share.

import { element, icon } from "./dom.js";

export const OUTLINES = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  restart: "M5 5v5h5M5.5 10a7.5 7.5 0 1 1 .3 5.5",
  back: "M7 6v12M17 6l-6 6 6 6",
  forward: "M17 6v12M7 6l6 6-6 6",
  less: "M15 6l-6 6 6 6",
  more: "M9 6l6 6-6 6",
  dice: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1m7 0h.1",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  lens: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L21 21",
};

/**
 * @param {string} name
 * @param {string} key
 * @param {string} outline
 * @param {() => void} action
 */
export function button(name, key, outline, action) {
  const attributes = { class: "somviz-button", "aria-label": name, title: `${name} (${key})` };
  const node = element("button", attributes, icon(outline));
  node.onclick = action;
  return node;
}

export class PlayButton {
  /** @param {() => void} toggle */
  constructor(toggle) {
    this.root = button("Pause", "Space", OUTLINES.pause, toggle);
    this.root.classList.add("somviz-play");
  }

  /** @param {boolean} playing */
  show(playing) {
    const action = playing ? "Pause" : "Play";
    if (this.root.ariaLabel === action) return;
    Object.assign(this.root, { ariaLabel: action, title: `${action} (Space)` });
    this.root.querySelector("path")?.setAttribute("d", playing ? OUTLINES.pause : OUTLINES.play);
  }
}

/** @param {HTMLElement} root */
export function toggleFullScreen(root) {
  return document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
}
