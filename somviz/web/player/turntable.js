// From three dimensions to the canvas, at an angle that the viewer can turn.

/** @import {Surface, Theme} from "../dom.js" */
/** @import {Recording} from "./recording.js" */

export class Turntable {
  originX = 0;
  originY = 0;

  /**
   * @param {Recording} recording
   * @param {number[]} box The low corner, then the high one.
   * @param {Surface} surface
   * @param {number[]} angles Round the upright axis, and tilted toward the viewer.
   */
  constructor(recording, box, { width, height }, [turn, tilt]) {
    this.width = width;
    this.height = height;
    this.box = box;
    this.center = [0, 1, 2].map((k) => (box[k] + box[k + 3]) / 2);
    const scale = Math.min(width, height) / Math.hypot(...sides(box));
    this.right = [Math.cos(turn), -Math.sin(turn), 0].map((x) => scale * x);
    const lean = Math.sin(tilt);
    this.up = [lean * Math.sin(turn), lean * Math.cos(turn), Math.cos(tilt)].map((x) => scale * x);
    this.corner = recording.boxes[0].slice(0, 3);
    this.grain = Math.max(...sides(recording.boxes[0])) / 65535;
  }

  /** @param {number[]} point */
  project(point) {
    const [x, y, z] = point.map((value, k) => value - this.center[k]);
    const { right, up } = this;
    return [
      this.width / 2 + x * right[0] + y * right[1],
      this.height / 2 - x * up[0] - y * up[1] - z * up[2],
    ];
  }

  /**
   * Packed positions on the canvas (x, y, x, y, …), a share of the way from one frame to another.
   * @param {Uint16Array} from
   */
  place(from, to = from, share = 1) {
    const places = new Float64Array((2 * from.length) / 3);
    const [{ right, up, grain }, [left, top]] = [this, this.project(this.corner)];
    /** @param {number} i */
    const at = (i) => grain * (from[i] + share * (to[i] - from[i]));
    for (let i = 0, j = 0; i < from.length; i += 3, j += 2) {
      places[j] = left + at(i) * right[0] + at(i + 1) * right[1];
      places[j + 1] = top - at(i) * up[0] - at(i + 1) * up[1] - at(i + 2) * up[2];
    }
    return places;
  }

  /**
   * The box's edges, with each axis's name and range along one of them.
   * @param {CanvasRenderingContext2D} context
   * @param {Recording["axes"]} axes
   * @param {Theme} theme
   */
  drawAxes(context, axes, theme) {
    /** @param {number} bits One for each axis: whether the corner is at its high end. */
    const corner = (bits) =>
      this.project([0, 1, 2].map((k) => this.box[k + 3 * ((bits >> k) & 1)]));
    Object.assign(context, {
      font: `12px ${theme.font}`,
      textAlign: "center",
      fillStyle: theme.ink,
      strokeStyle: theme.ink,
    });
    axes.forEach(({ name, offset, size }, k) => {
      const edges = [0, 1, 2, 3, 4, 5, 6, 7]
        .filter((bits) => !((bits >> k) & 1))
        .map((bits) => [...corner(bits), ...corner(bits | (1 << k))]);
      context.globalAlpha = 0.15;
      for (const [x, y, u, v] of edges) context.stroke(new Path2D(`M${x} ${y}L${u} ${v}`));
      const middles = edges.map(([x, y, u, v]) => [(x + u) / 2, (y + v) / 2]);
      const [x, y] = middles.sort((a, b) => (k === 2 ? a[0] - b[0] : b[1] - a[1]))[0];
      const ends = [k, k + 3].map((end) => this.box[end] * size + offset);
      const grain = 10 ** Math.floor(Math.log10(ends[1] - ends[0] || 1) - 1);
      const range = ends.map((end) => Number((grain * Math.round(end / grain)).toPrecision(12)));
      const label = `${name}: ${range.join(" to ").replaceAll("-", "−")}`;
      const half = context.measureText(label).width / 2 + 4;
      context.globalAlpha = 0.8;
      context.fillText(label, Math.max(half, Math.min(this.width - half, x)), y + 16);
    });
    context.fillText("Drag to turn", this.width - 42, this.height - 8);
    context.globalAlpha = 1;
  }

  /**
   * Which of some packed positions lie in the far half of the picture.
   * @param {Uint16Array} packed
   * @returns {(index: number) => boolean}
   */
  behind(packed) {
    const [[a, b], [c, d, e]] = [this.right, this.up];
    const toward = [b * e, -a * e, a * d - b * c];
    /** @type {(index: number, k: number) => number} */
    const offset = (index, k) =>
      this.corner[k] + this.grain * packed[3 * index + k] - this.center[k];
    return (index) => toward.reduce((sum, along, k) => sum + along * offset(index, k), 0) < 0;
  }
}

/** @param {number[]} box */
function sides(box) {
  return [0, 1, 2].map((k) => box[k + 3] - box[k]);
}
