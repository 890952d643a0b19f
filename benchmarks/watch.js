// Runs inside the page. A frame counts only if the picture differs from the one before.

/**
 * What the player's picture, or else the baseline's chart, shows now.
 * @param {number[]} shares How far down the rows of pixels lie that are looked at.
 */
function fingerprint(shares = [0.2, 0.4, 0.55, 0.7, 0.8]) {
  const canvas = [...document.querySelectorAll(".somviz-stage canvas")].at(-1);
  if (!(canvas instanceof HTMLCanvasElement)) {
    return document.querySelector(".js-line")?.getAttribute("d") ?? "";
  }
  // In a small tile, where one unit may move at a time, a few rows would miss it: read all of it.
  const isTile = canvas.closest(".somviz-tiles") !== null;
  const strips = isTile ? [[0, canvas.height]] : shares.map((share) => [share * canvas.height, 1]);
  const hashes = strips.map(([top, height]) => {
    const { data } = canvas.getContext("2d")?.getImageData(0, top, canvas.width, height) ?? {};
    return new Int32Array(data?.buffer ?? []).reduce((hash, pixel) => (31 * hash + pixel) | 0, 0);
  });
  return hashes.join();
}

/**
 * The times, in seconds, at which a new picture was painted.
 * @param {number} seconds How long to watch.
 */
async function paintTimes(seconds) {
  const [began, times] = [performance.now(), /** @type {number[]} */ ([])];
  for (let last = ""; performance.now() < began + 1000 * seconds; ) {
    await new Promise(requestAnimationFrame);
    const now = fingerprint();
    if (now && now !== last) times.push((performance.now() - began) / 1000);
    last = now || last;
  }
  return times;
}

/**
 * Milliseconds from a click until the new run's second picture.
 * @param {HTMLElement} control
 */
async function clickToMotion(control) {
  const run = () => document.querySelector(".somviz-player")?.getAttribute("data-run");
  const [old, began] = [run(), performance.now()];
  control.click();
  while (run() === old) await new Promise(requestAnimationFrame);
  // A gas's first step moves few pixels, which five rows would miss.
  const shares = Array.from({ length: 60 }, (_, row) => row / 60);
  const first = fingerprint(shares);
  while (fingerprint(shares) === first) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

/** Milliseconds from the next gesture that reaches Python until its answer has been painted. */
async function untilAnswered() {
  const app = /** @type {Element} */ (document.querySelector("[data-test-script-state]"));
  let began = performance.now();
  for (const name of ["popstate", "keydown", "pointerup", "change"]) {
    addEventListener(name, () => (began = performance.now()), { capture: true, once: true });
  }
  await new Promise((resolve) => {
    const check = () => app.getAttribute("data-test-script-state") === "notRunning" && resolve(0);
    new MutationObserver(check).observe(app, { attributeFilter: ["data-test-script-state"] });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

Object.assign(window, { paintTimes, clickToMotion, untilAnswered });
