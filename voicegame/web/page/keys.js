// The terminal's keys. Tab stays the browser's, and a key that a control needs stays the control's.

import { element } from "./dom.js";
import { isOn } from "./preferences.js";
import { hush } from "./voice.js";

const field = /** @type {HTMLInputElement} */ (element("field"));

/** @type {Record<string, string>} */ let meanings = {};

/** @param {Record<string, string>} keys */
export function setKeys(keys) {
  meanings = keys;
}

/** @param {(command: string) => void} send */
export function startKeys(send) {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Control") hush();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || event.defaultPrevented) return;
    const target = /** @type {Element} */ (event.target);
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    const isLetter = event.key.length === 1;
    const isTaken =
      key === "tab" ||
      (isLetter && (target === field || !isOn("letters"))) ||
      (key === "space" && target.matches("button, input, #history-box")) ||
      (key.startsWith("page") && target.matches("#history-box"));
    if (isTaken) return;
    const command = /^\d$/.test(key) ? key : meanings[key];
    if (key === "/") field.focus();
    else if (key === "escape" && field.value) field.value = "";
    else if (key === "enter" && !target.matches("a, button, input")) send("");
    else if (command) send(command);
    else return;
    event.preventDefault();
  });
}
