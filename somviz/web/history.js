// One gesture adds at most one entry to the browser's history, so that Back undoes just that.
// Streamlit adds one for a new page and another for its query, and sometimes in the wrong order.

const push = history.pushState.bind(history);
let isDue = true;

for (const gesture of ["pointerdown", "pointerup", "click", "keydown", "change", "drop"]) {
  addEventListener(gesture, () => (isDue = true), { capture: true });
}

history.pushState = (...entry) => {
  if (isDue) push(...entry);
  else history.replaceState(...entry);
  isDue = false;
};
