// Play with one switch: the game reads the choices in turn, and any press takes the one just read.

import { element } from "./dom.js";

const field = /** @type {HTMLInputElement} */ (element("field"));
const root = document.documentElement;

export function hasSwitch() {
  return root.classList.contains("switch");
}

/** @param {boolean} isOn */
export function setSwitch(isOn) {
  root.classList.toggle("switch", isOn);
}

/** @param {() => void} press */
export function startSwitch(press) {
  /** @param {Event} event @param {boolean} counts */
  const take = (event, counts) => {
    event.preventDefault();
    event.stopPropagation();
    if (counts) press();
  };
  // A helper can still type a line, to turn the switch off.
  const isTyping = () => document.activeElement === field && field.value !== "";
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!hasSwitch() || isTyping() || !["Enter", " "].includes(event.key)) return;
    take(event, event.type === "keydown" && !event.repeat);
  };
  addEventListener("click", (event) => hasSwitch() && !isTyping() && take(event, true), true);
  addEventListener("keydown", onKey, true);
  addEventListener("keyup", onKey, true);
}
