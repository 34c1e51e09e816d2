// The terminal's keys. The host leaves out the browser's own, and a key that a control needs stays its.

import { element } from "./dom.js";
import { isOn } from "./preferences.js";
import { hush } from "./voice.js";

const field = /** @type {HTMLInputElement} */ (element("field"));

/** @type {import("./protocol.js").Page | null} */ let page = null;

/** @param {import("./protocol.js").Page} latest */
export function setKeys(latest) {
  page = latest;
}

/** @param {(command: string) => void} send @param {(id: string, label: string) => void} press */
export function startKeys(send, press) {
  // A browser presses a button again and again for as long as Enter is held.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Control") hush();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || event.defaultPrevented) return;
    const target = /** @type {Element} */ (event.target);
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    const isLetter = [...event.key].length === 1;
    // The first letter of a name is no command. It goes into the field, which now has the focus.
    if (page?.wants_text && /^\p{L}$/u.test(event.key)) return field.focus();
    const isTaken =
      (isLetter && (target === field || !isOn("letters"))) ||
      (key === "space" && target.matches("button, input, [role=region]"));
    if (isTaken) return;
    const command = /^\d$/.test(key) ? key : page?.keys[key];
    if (key === "/") field.focus();
    else if (key === "escape" && field.value) field.value = "";
    else if (key === "enter" && !target.matches("button, input")) send("");
    // As its button, which asks first.
    else if (command === "quit") press(command, command);
    else if (command) send(command);
    else return;
    event.preventDefault();
  });
}
