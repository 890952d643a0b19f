// What the player and the board need from the page around them.

import { element } from "./dom.js";

/**
 * @template Data
 * @typedef {object} Component What Streamlit passes, at first and on new data or a new theme.
 * @property {Data} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 */

/** @typedef {(name: string, value?: unknown) => void} Report */

/** @param {string[]} names Style sheets, by their path from this folder. */
export function loadStyles(...names) {
  const loading = names.map((name) => {
    const link = element("link", { rel: "stylesheet", href: new URL(name, import.meta.url).href });
    document.head.append(link);
    return new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    });
  });
  return Promise.all(loading);
}

/** @type {[number, string, unknown][]} */
let recent = [];

/**
 * Tell Python of gestures. Streamlit merges quick messages, so each repeats the latest ones.
 * @param {Component<unknown>} component
 * @returns {Report}
 */
export function reporter({ setStateValue }) {
  return (name, value = null) => {
    const now = performance.timeOrigin + performance.now();
    recent = [...recent.filter(([time]) => time > now - 2000), [now, name, value]];
    setStateValue("gestures", recent);
  };
}
