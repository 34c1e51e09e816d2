// A braille display rests on whatever has the focus, so that is made the row that matters.

import { element, setText } from "./dom.js";

const label = element("field-label");
const usualLabel = label.textContent ?? "";

/** @param {string} row empty with braille off */
export function showRestingRow(row) {
  setText(label, row || usualLabel); // For a player who types, it is the prompt.
  const before = element("resting");
  if (before.textContent === row) return;
  // A new node, since Orca goes on showing the old text of one that has the focus.
  const now = /** @type {HTMLElement} */ (before.cloneNode());
  now.textContent = row;
  before.after(now);
  if (document.activeElement === before) now.focus({ preventScroll: true });
  before.remove();
}

/** Whether there is one. The choices are then one Tab on, and Enter takes the obvious step. */
export function focusRestingRow() {
  const row = element("resting");
  if (row.textContent) row.focus();
  return Boolean(row.textContent);
}
