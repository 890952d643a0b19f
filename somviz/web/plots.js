// Draw the Plotly figures that Python made.

import { element } from "./dom.js";

/** @import {Theme} from "./dom.js" */

/** @typedef {{data: object[], layout: any}} Figure */

const CONFIG = { displayModeBar: false, showSendToCloud: false };

/** @type {Promise<any> | undefined} */
let plotly;

export function loadPlotly() {
  if (document.getElementById("plotly")) return Reflect.get(window, "Plotly"); // an exported page
  plotly ??= new Promise((resolve, reject) => {
    const script = element("script", { src: new URL("plotly.js", import.meta.url).href });
    script.onload = () => resolve(Reflect.get(window, "Plotly"));
    script.onerror = reject;
    document.head.append(script);
  });
  return plotly;
}

/**
 * Fill an element with a figure, in the page's colors.
 * @param {Element} target
 * @param {Figure} figure
 * @param {Theme} theme
 */
export async function plot(target, figure, theme) {
  const Plotly = await loadPlotly();
  const { clientWidth: width, clientHeight: height } = target;
  if (width === 0) return;
  const { data, layout } = structuredClone(figure);
  Object.assign(layout.font, { family: theme.font, color: theme.ink });
  layout.font.size *= theme.weight ** 0.4;
  for (const { line } of /** @type {any[]} */ (data)) if (line?.width) line.width *= theme.weight;
  await Plotly.react(target, data, { ...layout, width, height }, CONFIG);
}
