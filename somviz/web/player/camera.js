// From the input space to the canvas, with equal axes.

/** @import {Axis, Recording} from "./recording.js" */
/** @import {Surface, Theme} from "../dom.js" */

const MARGIN = { left: 40, right: 14, top: 22, bottom: 34 };
const SLIM = { left: 7, right: 7, top: 7, bottom: 7 };

export class Camera {
  /**
   * @param {Recording} recording
   * @param {number[]} view Left, bottom, right, top.
   * @param {Surface} surface
   * @param {boolean} slim Whether there are no axes to leave room for.
   */
  constructor(recording, [left, bottom, right, top], surface, slim) {
    const margin = slim ? SLIM : MARGIN;
    const width = Math.max(1, surface.width - margin.left - margin.right);
    const height = Math.max(1, surface.height - margin.top - margin.bottom);
    this.width = surface.width;
    this.height = surface.height;
    this.scale = Math.min(width / (right - left), height / (top - bottom));
    this.originX = margin.left + width / 2 - (this.scale * (left + right)) / 2;
    this.originY = margin.top + height / 2 + (this.scale * (bottom + top)) / 2;

    const [x0, y0, x1, y1] = recording.boxes[0];
    this.corner = this.project([x0, y0]);
    this.grain = (this.scale * Math.max(x1 - x0, y1 - y0)) / 65535;
  }

  /** @param {number[]} point */
  project([x, y]) {
    return [this.originX + this.scale * x, this.originY - this.scale * y];
  }

  /** In a flat picture, nothing is behind anything. */
  behind() {
    return () => false;
  }

  /** @param {number[]} place */
  unproject([x, y]) {
    return [(x - this.originX) / this.scale, (this.originY - y) / this.scale];
  }

  /**
   * Packed positions on the canvas (x, y, x, y, …), a share of the way from one frame to another.
   * @param {Uint16Array} from
   */
  place(from, to = from, share = 1) {
    const places = new Float64Array(from.length);
    const { corner, grain } = this;
    for (let i = 0; i < from.length; i += 2) {
      places[i] = corner[0] + grain * (from[i] + share * (to[i] - from[i]));
      places[i + 1] = corner[1] - grain * (from[i + 1] + share * (to[i + 1] - from[i + 1]));
    }
    return places;
  }

  /**
   * Ticks along the bottom and left edges, in the data's own units.
   * @param {CanvasRenderingContext2D} context
   * @param {Axis[]} axes
   * @param {Theme} theme
   */
  drawAxes(context, axes, theme) {
    const { width, height } = this;
    const low = this.unproject([MARGIN.left - 6, height - MARGIN.bottom + 6]);
    const high = this.unproject([width - 10, MARGIN.top - 0.5]);
    context.fillStyle = theme.ink;
    context.font = `${12 * theme.weight ** 0.4}px ${theme.font}`;
    context.textBaseline = "middle";
    axes.forEach(({ name, offset, size }, axis) => {
      const range = [low[axis] * size + offset, high[axis] * size + offset];
      for (const value of ticks(range, (90 * size) / this.scale)) {
        const scaled = (value - offset) / size;
        const at = Math.round(this.project([scaled, scaled])[axis]);
        const label = String(Number(value.toPrecision(12))).replace("-", "−");
        context.globalAlpha = 0.07;
        if (axis === 0) context.fillRect(at, 0, 1, height - 26);
        else context.fillRect(32, at, width, 1);
        context.globalAlpha = 0.7;
        context.textAlign = axis === 0 ? "center" : "left";
        context.fillText(label, axis === 0 ? at : 5, axis === 0 ? height - 19 : at);
      }
      context.textAlign = axis === 0 ? "right" : "left";
      context.fillText(name, axis === 0 ? width - 6 : 5, axis === 0 ? height - 8 : 9);
    });
    context.globalAlpha = 1;
  }
}

/**
 * Round values within a range, about `gap` apart.
 * @param {number[]} range
 * @param {number} gap
 */
function ticks([low, high], gap) {
  const power = 10 ** Math.floor(Math.log10(gap));
  const step = power * ([1, 2, 5].find((factor) => 1.5 * factor * power >= gap) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.min(50, Math.floor(high / step) - first + 1);
  return Array.from({ length }, (_, i) => (first + i) * step);
}
