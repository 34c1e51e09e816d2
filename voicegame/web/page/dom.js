// Finding and making elements. Text only ever goes in as text.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A sentence that the host put in the page. @param {string} id */
export function sentence(id) {
  return element(id).textContent ?? "";
}

/** @param {string} tag @param {string} text */
export function make(tag, text = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/** @param {string} tag */
export function makeSvg(tag) {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

/** A screen reader may speak again of text that is set again. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Puts the children in order without moving those that are in order already, since a moved
 * element loses its focus and its animation.
 * @param {Element} parent @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}
