// Small conveniences for building and painting the page.

/** @typedef {{ink: string, paper: string, accent: string, font: string, weight: number}} Theme */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings stay text.
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @param {string} path The outline, in a square of 24. */
export function icon(path) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  return svg;
}

/**
 * Write only what has changed: each write makes the browser lay out the page again.
 * @param {Node} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {number} value */
export function threeDigits(value) {
  return value.toLocaleString("en-US", {
    minimumSignificantDigits: 3,
    maximumSignificantDigits: 3,
  });
}

/** @param {number} share A half is rounded up, even if a double falls just short of it. */
export function percent(share) {
  return `${(100 * share + 1e-9).toFixed(1)}%`;
}

/** @param {number} value */
export function whole(value) {
  return value.toLocaleString("en-US");
}

/**
 * @param {HTMLElement} root
 * @returns {Theme}
 */
export function readTheme(root) {
  const { color, backgroundColor, accentColor, fontFamily } = getComputedStyle(root);
  const weight = root.classList.contains("presenting") ? 2 : 1;
  return { ink: color, paper: backgroundColor, accent: accentColor, font: fontFamily, weight };
}

/** A canvas that is drawn on in CSS pixels and stays sharp on any screen. */
export class Surface {
  width = 0;
  height = 0;

  /** @param {Record<string, string>} attributes */
  constructor(attributes = {}) {
    this.canvas = element("canvas", attributes);
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  }

  resize(width = this.canvas.clientWidth, height = this.canvas.clientHeight) {
    [this.width, this.height] = [width, height];
    this.canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
    this.canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  }

  /** Wipe the canvas and return its context, in its first state. */
  clear() {
    this.context.reset();
    this.context.scale(devicePixelRatio, devicePixelRatio);
    return this.context;
  }
}

/**
 * Report where a mouse or finger is over a canvas, and null when it leaves.
 * @param {HTMLElement} target
 * @param {(place: number[] | null) => void} report
 */
export function followPointer(target, report) {
  target.onpointermove = target.onpointerdown = (event) => report([event.offsetX, event.offsetY]);
  target.onpointerleave = (event) => event.pointerType === "touch" || report(null);
}

/**
 * Add a circle to the path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(context, x, y, radius) {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Add a hexagon that stands on a corner to the path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} half Of its width.
 */
export function hexagon(context, x, y, half) {
  for (let corner = 0; corner < 6; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 3, half / Math.cos(Math.PI / 6)];
    context.lineTo(x + reach * Math.sin(angle), y + reach * Math.cos(angle));
  }
  context.closePath();
}
