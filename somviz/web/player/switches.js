// The switches for the picture's layers. Their icons double as its legend.

import { element, icon } from "../dom.js";

/** @import {Recording} from "./recording.js" */

/**
 * @typedef {object} Layer
 * @property {string} title
 * @property {string} help
 * @property {string} outline
 * @property {(recording: Recording) => boolean} [atFirst] Whether it is on until switched.
 * @property {(recording: Recording) => boolean} [applies]
 */

/** @type {Record<string, Layer>} */
const LAYERS = {
  data: {
    title: "Data",
    help: "The inputs",
    outline: "M5 7h.1M12 4h.1M19 8h.1M9 12h.1M15 13h.1M5 18h.1M12 20h.1M19 18h.1",
  },
  links: {
    title: "Links",
    help: "Lines between neighbors: those on the lattice, or those that a gas has linked",
    outline: "M8 3v18M16 3v18M3 8h18M3 16h18",
    atFirst: ({ hasNeighborhood, learnsLinks }) => hasNeighborhood || learnsLinks,
    applies: ({ shape, learnsLinks }) => shape.length > 0 || learnsLinks,
  },
  units: {
    title: "Units",
    help: "Each unit at its weights, colored by its place on the lattice, or else by its number",
    outline: "M12 7a5 5 0 1 0 .01 0z",
  },
  dead: {
    title: "Dead",
    help: "A cross on each unit that is nearest to no input",
    outline: "M6 6l12 12M18 6L6 18",
  },
  cells: {
    title: "Cells",
    help: "An open sheet's cells. Hatched ones are flipped over: the map is folded there",
    outline: "M4 4h16v16H4zM4 20L20 4M12 20l8-8",
    atFirst: ({ units }) => units <= 225,
    applies: ({ triangles }) => triangles.length > 0,
  },
  voronoi: {
    title: "Voronoi",
    help: "The part of the input space that each unit is nearest to",
    outline: "M11 3v7l-8 5M11 10l6 4 4-2M17 14l-2 7",
    atFirst: ({ shape, learnsLinks, units }) => !shape.length && !learnsLinks && units <= 400,
    applies: ({ dimensions }) => dimensions <= 2,
  },
  trails: {
    title: "Trails",
    help: "The way that each unit has just come",
    outline: "M3 19c8 2 3-11 13-11M18.5 5.5a2.5 2.5 0 1 0 .01 0z",
    atFirst: () => false,
  },
};

export class Switches {
  root = element("div", { class: "somviz-layers", role: "group", "aria-label": "Layers" });
  /** @type {Map<string, HTMLButtonElement>} */ #buttons = new Map();
  /** @type {Map<string, boolean>} The viewer's own choices, which outlast a run. */
  #chosen = new Map();

  constructor() {
    for (const [name, { title, help, outline }] of Object.entries(LAYERS)) {
      const button = element("button", { title: help, "data-layer": name }, icon(outline), title);
      button.onclick = () => {
        this.#chosen.set(name, button.ariaPressed !== "true");
        button.ariaPressed = String(this.#chosen.get(name));
      };
      this.#buttons.set(name, button);
      this.root.append(button);
    }
  }

  /** @param {Recording[]} recordings */
  load(recordings) {
    for (const [name, button] of this.#buttons) {
      const { applies = () => true } = LAYERS[name];
      button.disabled = !recordings.some((recording) => applies(recording) && !recording.mosaic);
      button.ariaPressed = String(
        !button.disabled && recordings.some((recording) => this.isOn(name, recording)),
      );
    }
  }

  /**
   * @param {string} name
   * @param {Recording} recording
   */
  isOn(name, recording) {
    const { applies = () => true, atFirst = () => true } = LAYERS[name];
    return applies(recording) && (this.#chosen.get(name) ?? atFirst(recording));
  }
}
