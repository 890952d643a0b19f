// The lists above the picture, which choose its view, and the legend of the data's labels.

import { element } from "../dom.js";

/** @import {Report} from "../host.js" */
/** @import {Recording} from "./recording.js" */

export class Chooser {
  root = element("div", { class: "somviz-chooser" });
  legend = element("p", { class: "somviz-legend" });
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
  }

  /** @param {Recording} recording */
  load({ choices, viewing, labelColors, labelNames, mosaic }) {
    const focused = this.root.querySelector(":focus")?.getAttribute("name");
    const lists = choices.map(({ field, title, options }) => {
      const entries = options.map(([value, name]) => element("option", { value }, name));
      const list = element("select", { name: field, "aria-label": title }, ...entries);
      list.value = String(viewing[field]);
      list.onchange = () => this.#report("view", { [field]: list.value });
      return element("label", {}, title, list);
    });
    this.root.replaceChildren(...lists);
    /** @type {HTMLElement | null} */ (this.root.querySelector(`[name=${focused}]`))?.focus();
    const keys = labelColors.map((color, code) =>
      element("span", { style: `--color: ${color}` }, labelNames[code] || "(blank)"),
    );
    this.legend.replaceChildren(...(mosaic ? [] : keys));
  }
}
