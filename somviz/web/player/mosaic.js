// The lattice itself, with each unit as a cell. player/mosaic.py works out what the cells hold.

import { hexagon, threeDigits, whole } from "../dom.js";
import { nameUnit, ofFrame } from "./recording.js";

/** @import {Surface, Theme} from "../dom.js" */
/** @import {Panel, Recording} from "./recording.js" */

/** @typedef {{left: number, top: number, pitch: number, titleX: number, titleY: number, room: number}} Spot */

const HEADING = 34; // pixels for a panel's title and scale

// Dark blue to yellow, rising evenly in lightness.
const RAMP = [
  [16, 40, 84],
  [38, 98, 142],
  [62, 156, 150],
  [160, 198, 104],
  [253, 231, 76],
];
const SHADES = Array.from({ length: 256 }, (_, level) => {
  const [step, rest] = [Math.floor(level / 64), (level % 64) / 63];
  return `rgb(${RAMP[step].map((low, k) => Math.round(low + rest * (RAMP[step + 1][k] - low)))})`;
});

export class Mosaic {
  /**
   * @param {Recording} recording
   * @param {NonNullable<Recording["mosaic"]>} mosaic
   * @param {number} frame
   * @param {Surface} surface
   * @param {Theme} theme
   */
  constructor(recording, { kind, panels }, frame, surface, theme) {
    this.recording = recording;
    this.kind = kind;
    this.panels = panels;
    this.theme = theme;
    this.context = surface.clear();
    this.cells = ofFrame(recording, recording.cells, frame);
    this.spots = layOut(recording, kind === "shades" ? panels.length : 1, surface);
    this.isHex = recording.hexagonal;
    this.most = kind === "hits" ? this.cells.reduce((a, b) => Math.max(a, b), 1) : 0;
  }

  /**
   * The unit, and the panel, at a place on the canvas.
   * @param {number[]} place
   */
  find([x, y]) {
    let [found, least] = [/** @type {number[] | null} */ (null), 0.72];
    this.spots.forEach((spot, panel) => {
      for (let unit = 0; unit < this.recording.units; unit++) {
        const [u, v] = this.#center(spot, unit);
        const gap = Math.hypot(u - x, v - y) / spot.pitch;
        if (gap < least) [found, least] = [[unit, panel], gap];
      }
    });
    return found;
  }

  /** @param {number | null} lit */
  draw(lit) {
    const { context, theme } = this;
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    this.spots.forEach((spot, panel) => {
      this.#drawHeading(spot, this.panels[panel]);
      for (let unit = 0; unit < this.recording.units; unit++) this.#drawCell(spot, unit, panel);
      if (lit === null) return;
      for (const [color, width] of [
        [theme.paper, 5],
        [theme.ink, 2.5],
      ]) {
        Object.assign(context, { strokeStyle: color, lineWidth: width, globalAlpha: 1 });
        this.#outline(spot, lit);
        context.stroke();
      }
    });
  }

  /**
   * What a cell holds, in the data's own units.
   * @param {number[]} found
   */
  describe([unit, panel]) {
    const [name, held] = [nameUnit(this.recording, unit), this.cells[unit]];
    if (this.kind === "hits") return `${name}: nearest to ${whole(held)}`;
    if (this.kind === "labels")
      return `${name}: ${this.recording.labelNames[held - 1] ?? "no rows"}`;
    if (this.kind === "shades") return `${name}: ${threeDigits(this.#value(unit, panel))}`;
    const values = this.panels.slice(0, 6).map((_, k) => threeDigits(this.#value(unit, k)));
    return this.panels.length > 6 ? name : `${name}: ${values.join("; ")}`;
  }

  /**
   * @param {number} unit
   * @param {number} panel
   */
  #value(unit, panel) {
    const { base, grain } = this.panels[panel];
    return base + grain * this.cells[panel * this.recording.units + unit];
  }

  /**
   * From 0 to 1, across the panel's range.
   * @param {number} unit
   * @param {number} panel
   */
  #share(unit, panel) {
    const { low, high } = this.panels[panel];
    return Math.max(0, Math.min(1, (this.#value(unit, panel) - low) / (high - low) || 0));
  }

  /**
   * @param {Spot} spot
   * @param {number} unit
   */
  #center({ left, top, pitch }, unit) {
    const { keyPlaces } = this.recording;
    return [left + pitch * keyPlaces[2 * unit], top + pitch * keyPlaces[2 * unit + 1]];
  }

  /**
   * @param {Spot} spot
   * @param {number} unit
   */
  #outline(spot, unit) {
    const [{ context }, [x, y]] = [this, this.#center(spot, unit)];
    const half = spot.pitch / 2 + (spot.pitch > 12 ? -0.6 : 0.3);
    context.beginPath();
    if (this.isHex) hexagon(context, x, y, half);
    else context.rect(x - half, y - half, 2 * half, 2 * half);
  }

  /**
   * @param {Spot} spot
   * @param {number} unit
   * @param {number} panel
   */
  #drawCell(spot, unit, panel) {
    const { context, theme, kind, recording } = this;
    const [[x, y], { pitch }, held] = [this.#center(spot, unit), spot, this.cells[unit]];
    const looks = {
      shades: () => [SHADES[Math.round(255 * this.#share(unit, panel))], 1],
      colors: () => [`rgb(${[0, 1, 2].map((k) => Math.round(255 * this.#share(unit, k)))})`, 1],
      hits: () => (held ? [theme.accent, 0.12 + (0.6 * held) / this.most] : [theme.ink, 0.04]),
      labels: () =>
        held ? [recording.labelColors[held - 1] ?? theme.accent, 0.45] : [theme.ink, 0.04],
      pixels: () => [theme.ink, 0.07],
      bars: () => [theme.ink, 0.06],
    };
    const [fillStyle, globalAlpha] = looks[kind]();
    Object.assign(context, { fillStyle, globalAlpha });
    this.#outline(spot, unit);
    context.fill();
    if (kind === "shades" || kind === "colors") return;

    Object.assign(context, { fillStyle: theme.ink, globalAlpha: 1 });
    const side = pitch * (this.isHex ? 0.68 : 0.84);
    if (kind === "pixels" || kind === "bars")
      this.#drawGlyph(unit, x - side / 2, y - side / 2, side);
    else if (held && pitch > 13) {
      const text = kind === "hits" ? String(held) : recording.labelNames[held - 1];
      const size = Math.max(9, Math.min(17, 0.5 * pitch, (1.8 * pitch) / text.length));
      context.font = `${size}px ${theme.font}`;
      context.fillText(text.slice(0, (2.2 * pitch) / size), x, y, pitch - 3);
    }
  }

  /**
   * A unit's weights, as a small square picture or as one bar for each.
   * @param {number} unit
   * @param {number} left
   * @param {number} top
   * @param {number} side
   */
  #drawGlyph(unit, left, top, side) {
    const { context, panels } = this;
    const across = this.kind === "pixels" ? Math.sqrt(panels.length) : panels.length;
    const width = side / across;
    panels.forEach((_, k) => {
      const [share, x] = [this.#share(unit, k), left + (k % across) * width];
      if (this.kind === "bars") {
        context.fillStyle = SHADES[k % 2 ? 120 : 70];
        context.fillRect(x, top + side, 0.9 * width, -side * Math.max(0.03, share));
      } else if (share > 0.06) {
        context.globalAlpha = share;
        context.fillRect(x, top + Math.floor(k / across) * width, width + 0.3, width + 0.3);
      }
    });
  }

  /**
   * @param {Spot} spot
   * @param {Panel} panel
   */
  #drawHeading({ titleX: x, titleY: y, room }, { title, low, high }) {
    const { context, theme, kind, panels } = this;
    const titles = { colors: "Each unit's color", pixels: "Each unit's weights, as a picture" };
    const bars = `A bar for each of ${panels.map((panel) => panel.title).join(", ")}`;
    const text =
      kind === "bars" ? bars : kind === "colors" || kind === "pixels" ? titles[kind] : title;
    const most = Math.floor(room / 5.4);
    Object.assign(context, {
      globalAlpha: 1,
      fillStyle: theme.ink,
      font: `600 13px ${theme.font}`,
    });
    context.fillText(text.length > most ? `${text.slice(0, most)}…` : text, x, y + 8, room);
    if (kind !== "shades") return;
    context.font = `12px ${theme.font}`;
    for (const [value, side] of [
      [low, -1],
      [high, 1],
    ]) {
      context.textAlign = side < 0 ? "right" : "left";
      context.fillText(value ? threeDigits(value) : "0", x + side * 28, y + 23);
    }
    context.textAlign = "center";
    for (let i = 0; i < 16; i++) {
      context.fillStyle = SHADES[17 * i];
      context.fillRect(x - 24 + 3 * i, y + 19, 3.5, 8);
    }
  }
}

/**
 * Arrange the panels in the rows and columns that leave their cells largest.
 * @param {Recording} recording
 * @param {number} count
 * @param {Surface} surface
 * @returns {Spot[]}
 */
function layOut({ keyPlaces }, count, { width, height }) {
  const [wide, tall] = [0, 1].map((axis) =>
    Math.max(...keyPlaces.filter((_, i) => i % 2 === axis)),
  );
  const arrangements = Array.from({ length: count }, (_, fewer) => {
    const columns = count - fewer;
    const [room, rise] = [(width - 8) / columns, (height - 28) / Math.ceil(count / columns)];
    const gap = columns > 1 ? 6 + 0.07 * room : 10;
    const pitch = Math.min(90, (room - gap) / (wide + 1), (rise - HEADING) / (tall + 1.2));
    return { columns, room, pitch };
  });
  const { columns, room, pitch } = arrangements.sort((a, b) => b.pitch - a.pitch)[0];
  const rise = HEADING + pitch * (tall + 1.2) + 2;
  const margin = (height - 16 - rise * Math.ceil(count / columns)) / 2;
  return Array.from({ length: count }, (_, panel) => {
    const titleX = 4 + room * ((panel % columns) + 0.5);
    const titleY = Math.max(2, margin) + rise * Math.floor(panel / columns);
    const [left, top] = [titleX - (pitch * wide) / 2, titleY + HEADING + 0.55 * pitch];
    return { left, top, pitch, titleX, titleY, room: room - 8 };
  });
}
