// Keys for the transport. They work anywhere on the page, unless a control needs them itself.

/**
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {() => void} restart
 * @property {() => void} back
 * @property {() => void} forward
 * @property {() => void} toStart
 * @property {() => void} toEnd
 * @property {() => void} slower
 * @property {() => void} faster
 * @property {() => void} newSeed
 * @property {() => void} fullScreen
 * @property {() => void} inspect
 * @property {() => void} share
 * @property {() => void} onward
 * @property {() => void} backward
 * @property {() => void} stepBack
 * @property {() => void} stepOn
 */

/** @type {Record<string, keyof Actions>} */
const SHARED_KEYS = {
  " ": "toggle",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "toStart",
  End: "toEnd",
  PageDown: "onward",
  PageUp: "backward",
};

/** @type {Record<string, keyof Actions>} */
const OWN_KEYS = {
  k: "toggle",
  r: "restart",
  n: "newSeed",
  f: "fullScreen",
  i: "inspect",
  s: "share",
  b: "toggle", // a clicker's button for a blank screen
  ",": "stepBack",
  ".": "stepOn",
  "-": "slower",
  "+": "faster",
  "=": "faster",
};

const TYPING =
  "[role=dialog] *, textarea, [contenteditable], [role=listbox], [role=menu], [aria-expanded=true][role=combobox]," +
  "input:not([type=range], [type=checkbox], [type=radio], [readonly], [inputmode=none])";

/**
 * @param {HTMLElement} player It hears keys while it is on the page and not marked data-still.
 * @param {Partial<Actions>} actions
 */
export function listenForKeys(player, actions, afterwards = () => {}) {
  const options = { capture: true };
  // Someone who tabs to a control means to work it; a control that was clicked just kept the focus.
  let tabbing = false;
  addEventListener("pointerdown", () => (tabbing = false), options);

  /** @param {KeyboardEvent} event */
  function actionFor({ key, target, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    if (key === " " && target.matches(".somviz [type=number]")) return "toggle"; // no digit
    if (target.closest(TYPING)) return;
    const inPlayer = player.contains(target);
    const isSlider = target.matches("[type=range], [role=slider]");
    const wantsKey = inPlayer
      ? tabbing && (target.matches("select") || (key === " " && !isSlider))
      : (tabbing && target !== document.body) || (isSlider && key !== " ");
    return OWN_KEYS[key.toLowerCase()] ?? (wantsKey ? undefined : SHARED_KEYS[key]);
  }

  /** @param {KeyboardEvent} event */
  function handle(event) {
    tabbing ||= event.key === "Tab";
    const action = event.key && actionFor(event);
    const perform = action && player.isConnected && !("still" in player.dataset) && actions[action];
    if (!perform) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keyup") return;
    perform();
    afterwards();
  }
  addEventListener("keydown", handle, options);
  addEventListener("keyup", handle, options); // a focused button would take Space's release as a click
}
