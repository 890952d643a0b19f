// Turn one piece of markup into another in place, so that CSS can animate the difference.

/**
 * @param {Element} target
 * @param {string} markup From boards/markup.py, which escapes all text.
 */
export function morph(target, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(target, template.content);
}

/**
 * @param {Element} target
 * @param {Node} wanted
 */
function morphChildren(target, wanted) {
  const [olds, news] = [[...target.childNodes], [...wanted.childNodes]];
  news.forEach((node, i) => {
    const old = olds[i];
    if (!old) target.append(node);
    else if (old instanceof Element && node instanceof Element && kind(old) === kind(node)) {
      morphElement(old, node);
    } else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  for (const old of olds.slice(news.length)) old.remove();
}

/** @param {Element} node */
function kind(node) {
  return [node.tagName, node.getAttribute("data-slot"), node.hasAttribute("data-figure")].join();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function morphElement(old, wanted) {
  if (wanted.hasAttribute("data-figure")) {
    // Plotly owns the rest of it.
    old.setAttribute("data-figure", wanted.getAttribute("data-figure") ?? "");
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!wanted.hasAttribute("data-slot")) morphChildren(old, wanted);
}
