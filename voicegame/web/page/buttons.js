// Rows of real buttons. The one with the focus is never removed or moved.

import { element, make } from "./dom.js";
import { icon } from "./picture.js";

/** @import { Button } from "./protocol.js" */

export const DOUBLE_TAP = 600; // ms, which is long enough for small fingers
const FINGER = 40; // pixels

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
    const isSame = (/** @type {Button} */ { id, command }) => (id ?? command) === buttons[from].dataset.id;
    const to = Math.max(wanted.findIndex(isSame), 0);
    for (let place = from; place > to; place--) row.firstElementChild?.remove();
    for (let place = from; place < to; place++) row.prepend(make("button"));
  }
  while (row.children.length > wanted.length) row.lastElementChild?.remove();
  while (row.children.length < wanted.length) row.append(make("button"));
  wanted.forEach(({ label, command, id = command, shape = "", art = game }, place) => {
    const button = /** @type {HTMLElement} */ (row.children[place]);
    button.dataset.command = command;
    button.dataset.id = id;
    if (command) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
    if (button.textContent !== label || button.dataset.shape !== shape) {
      button.dataset.shape = shape;
      button.replaceChildren(shape ? icon(art, shape) : "", make("span", label));
    }
  });
}

/** To a screen reader, "pear" must not hide that it throws the pear away. @param {boolean} areMoves */
export function nameCards(areMoves) {
  for (const card of element("cards").querySelectorAll("button")) {
    if (areMoves) card.setAttribute("aria-label", `${card.textContent}: ${card.dataset.command}`);
    else card.removeAttribute("aria-label");
  }
}

let [heldAt, heldX, heldY] = [-DOUBLE_TAP, 0, 0];
let latest = { timeStamp: 0, clientX: 0, clientY: 0 };
addEventListener("pointerup", (event) => (latest = event), true);

/** The latest touch has changed the screen, so a second one in the same place is not meant for it. */
export function holdPresses() {
  [heldAt, heldX, heldY] = [latest.timeStamp, latest.clientX, latest.clientY];
}

/** @param {(id: string, label: string) => void} take */
export function onButton(take) {
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button?.dataset.id) return;
    // By the second tap of a double tap, the button may stand for the next move. iOS does not
    // count clicks, so this goes by time and place. A key's click has a count of 0.
    const isNear = Math.hypot(event.clientX - heldX, event.clientY - heldY) < FINGER;
    if (event.detail > 0 && isNear && event.timeStamp - heldAt < DOUBLE_TAP) return;
    if (event.detail > 0) holdPresses();
    take(button.dataset.id, button.textContent ?? "");
  });
}
