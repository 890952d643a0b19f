// The tools with which a viewer interferes with a paused run. Python makes events of the gestures.

import { circle, element, threeDigits } from "../dom.js";

/** @import {Scene} from "./layers.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Recording} from "./recording.js" */
/** @import {Stage} from "./stage.js" */

/**
 * @typedef {object} Grip A drag on the picture, from one place on the canvas to another.
 * @property {number | null} unit The one that is dragged. With none, a patch is marked out.
 * @property {number[]} from
 * @property {number[]} to
 */

const TOOLS = {
  move: ["Move a unit", "Drag a unit to a new place, then play on."],
  remove: ["Remove data", "Drag out a circle to remove its data, then play on."],
};
const CLICKED_REACH = 50; // pixels, for a patch that was not dragged out

export class Interference {
  /** @type {Grip | null} */ grip = null;
  /** @type {keyof typeof TOOLS} */ #tool = "move";
  #opener = element("button", { "aria-expanded": "false", title: "Change the run from here on" });
  #tools = Object.entries(TOOLS).map(([name, [title]]) => element("button", { name }, title));
  #boxes = ["rate", "radius"].map((name) =>
    element("input", { name, type: "number", min: "0", step: "any" }),
  );
  #labels = this.#boxes.map((box) => element("label", {}, "", box));
  #hold = element("input", { type: "checkbox" });
  #holding = element(
    "label",
    { title: "Keep a new value from decaying again" },
    this.#hold,
    "Hold",
  );
  #undo = element("button", { title: "Take back the latest interference" }, "Undo");
  #bar = element("div", {}, ...this.#tools, ...this.#labels, this.#holding, this.#undo);
  root = element("div", { class: "somviz-interference" }, this.#bar, this.#opener);
  /** @type {Recording | null} */ #recording = null;
  /** @type {HTMLInputElement | null} The box last typed in at this frame. */ #typed = null;
  #isOpen = false;
  #hasMissed = false;
  #shows = "";
  /** @type {Playback} */ #playback;
  /** @type {Stage} */ #stage;

  /**
   * @param {Playback} playback
   * @param {Stage} stage
   */
  constructor(playback, stage) {
    [this.#playback, this.#stage] = [playback, stage];
    this.#opener.onclick = () => (this.#isOpen = !this.#isOpen);
    this.#undo.onclick = () => this.#send("undo", {});
    for (const button of this.#tools) {
      button.onclick = () => (this.#tool = /** @type {keyof typeof TOOLS} */ (button.name));
    }
    for (const box of this.#boxes) box.onchange = () => this.#sendValue(box);
    this.#hold.onchange = () => this.#typed && this.#sendValue(this.#typed);
    this.#listenForDrags();
  }

  /** Whether a drag on the picture is ours. A place on it must then be a place in the data. */
  get isArmed() {
    return this.#isOpen && this.#isFlat;
  }

  get #isFlat() {
    return !!this.#recording && this.#recording.dimensions <= 2 && !this.#recording.mosaic;
  }

  get hint() {
    if (!this.isArmed) return "";
    return this.#hasMissed ? "No unit is there. Begin the drag on one." : TOOLS[this.#tool][1];
  }

  /** @param {Recording} recording */
  load(recording) {
    [this.#recording, this.grip, this.#shows] = [recording, null, ""];
    for (const button of this.#tools) button.hidden = !this.#isFlat;
    this.#boxes.forEach(({ name }, i) => {
      const legend =
        name === "rate" || recording.hasNeighborhood ? recording.schedules[name] : null;
      this.#labels[i].hidden = !legend;
      /** @type {Text} */ (this.#labels[i].firstChild).data = legend?.[0] ?? "";
    });
    this.#holding.hidden = this.#labels.every((label) => label.hidden);
    this.#undo.disabled = !recording.events;
  }

  show() {
    const { clock, gestures } = this.#playback;
    const [{ playing }, { frame }] = [clock, clock.moment];
    this.#isOpen &&= !playing;
    const shows = playing ? "playing" : [frame, this.#isOpen, this.#tool].join();
    if (shows === this.#shows || !this.#recording) return;
    if (this.#shows) [this.#typed, this.grip, this.#hasMissed] = [null, null, false];
    this.#shows = shows;
    this.root.hidden = !gestures.includes("interfere") || (!this.#isFlat && !!this.#holding.hidden);
    this.root.style.visibility = playing ? "hidden" : "";
    this.#bar.hidden = !this.#isOpen;
    this.#opener.ariaExpanded = String(this.#isOpen);
    this.#opener.textContent = this.#isOpen ? "Done" : "Interfere";
    this.#stage.root.classList.toggle("armed", this.isArmed);
    for (const button of this.#tools) button.ariaPressed = String(button.name === this.#tool);
    this.#recording.schedulesAhead.forEach((values, i) => {
      this.#boxes[i].value = threeDigits(values[frame]).replaceAll(",", "");
    });
  }

  #listenForDrags() {
    const { canvas } = this.#stage.surface;
    canvas.addEventListener("pointerdown", ({ offsetX, offsetY, pointerId }) => {
      if (!this.isArmed) return;
      const from = [offsetX, offsetY];
      const unit = this.#tool === "move" ? this.#stage.unitNear(from) : null;
      this.#hasMissed = unit === null && this.#tool === "move";
      this.grip = this.#hasMissed ? null : { unit, from, to: from };
      canvas.setPointerCapture(pointerId);
    });
    canvas.addEventListener("pointermove", ({ offsetX, offsetY, buttons }) => {
      if (this.grip && buttons) this.grip.to = [offsetX, offsetY];
    });
    canvas.addEventListener("pointercancel", () => (this.grip = null));
    canvas.addEventListener("pointerup", () => this.grip && this.#release(this.grip));
  }

  /** @param {Grip} grip */
  #release(grip) {
    const { unit, from, to } = grip;
    const at = (/** @type {number[]} */ place) => this.#stage.pointAt(place);
    if (unit === null) {
      const [place, rim] = [at(from), at([from[0] + reachOf(grip), from[1]])];
      this.#send("interfere", { kind: "remove", place, reach: rim[0] - place[0] });
    } else if (length(grip) > 3) this.#send("interfere", { kind: "move", unit, place: at(to) });
    else this.grip = null;
  }

  /** @param {HTMLInputElement} box */
  #sendValue(box) {
    if (Number.isNaN(box.valueAsNumber)) return;
    this.#typed = box;
    this.#send("interfere", { kind: box.name, value: box.valueAsNumber, hold: this.#hold.checked });
  }

  /**
   * @param {string} gesture
   * @param {object} fields
   */
  #send(gesture, fields) {
    this.#playback.report(gesture, { step: this.#playback.clock.keepStep(), ...fields });
    // A new run replaces what the gesture has left on show. If none comes, it was refused.
    const [recording, grip] = [this.#recording, this.grip];
    setTimeout(() => {
      if (recording && this.#recording === recording && this.grip === grip) this.load(recording);
      this.#playback.wake();
    }, 1500);
  }
}

/**
 * Outline the patch that a grip marks out.
 * @param {Scene} scene
 * @param {Grip} grip
 */
export function drawPatch({ context, theme }, grip) {
  context.strokeStyle = context.fillStyle = theme.accent;
  context.lineWidth = 2;
  context.beginPath();
  circle(context, grip.from[0], grip.from[1], reachOf(grip));
  context.stroke();
  context.globalAlpha = 0.15;
  context.fill();
}

/** @param {Grip} grip */
function reachOf(grip) {
  return length(grip) > 5 ? length(grip) : CLICKED_REACH;
}

/** @param {Grip} grip */
function length({ from, to }) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
