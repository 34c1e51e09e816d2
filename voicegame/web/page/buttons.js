// Rows of real buttons. The one with the focus is never removed or moved.

import { element, make } from "./dom.js";
import { icon } from "./picture.js";

/** @import { Button } from "./protocol.js" */

/**
 * A button with no command is shown as unavailable.
 * @param {string} id @param {Button[]} wanted
 */
export function showButtons(id, wanted, game = "") {
  const row = element(id);
  const buttons = /** @type {HTMLElement[]} */ ([...row.children]);
  const from = buttons.findIndex((button) => button === document.activeElement);
  if (from >= 0 && wanted.length) {
    // The focus stays with its command if that is still offered, and else goes to the first.
    const isSame = (/** @type {Button} */ { command }) => command === buttons[from].dataset.command;
    const to = Math.max(wanted.findIndex(isSame), 0);
    for (let place = from; place > to; place--) row.firstElementChild?.remove();
    for (let place = from; place < to; place++) row.prepend(make("button"));
  }
  while (row.children.length > wanted.length) row.lastElementChild?.remove();
  while (row.children.length < wanted.length) row.append(make("button"));
  wanted.forEach(({ label, command, id = command, shape = "" }, place) => {
    const button = /** @type {HTMLElement} */ (row.children[place]);
    button.dataset.command = command;
    button.dataset.id = id;
    if (command) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
    if (button.textContent !== label || button.dataset.shape !== shape) {
      button.dataset.shape = shape;
      button.replaceChildren(shape ? icon(game, shape) : "", make("span", label));
    }
  });
}

/** @param {(id: string, label: string) => void} take */
export function onButton(take) {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    // By the second tap of a double tap, the button may stand for the next move.
    if (button?.dataset.id && event.detail < 2) take(button.dataset.id, button.textContent ?? "");
  });
}
