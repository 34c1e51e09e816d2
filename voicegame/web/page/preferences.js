// How this page looks and sounds. The form is the only copy of these.

import { element } from "./dom.js";
import { keep, recall } from "./memory.js";

const form = /** @type {HTMLFormElement} */ (element("preferences"));
const inputs = [...form.querySelectorAll("input")];
const dark = matchMedia("(prefers-color-scheme: dark)");
const stark = matchMedia("(prefers-contrast: more)");
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} name */
export function isOn(name) {
  return new FormData(form).has(name);
}

/** @param {Record<string, boolean>} changes */
export function set(changes) {
  for (const input of inputs) input.checked = changes[input.name] ?? input.checked;
  form.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener */
export function onChange(listener) {
  form.addEventListener("change", listener);
}

function apply() {
  const chosen = new FormData(form);
  const natural = stark.matches && dark.matches ? "contrast" : dark.matches ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: chosen.get("theme") === "auto" ? natural : chosen.get("theme"),
    size: chosen.get("size"),
    motion: chosen.has("still") || still.matches ? "off" : "on",
  });
}

/** @param {HTMLInputElement} input */
const nameOf = (input) => `${input.name}=${input.value}`;

const kept = recall("preferences");
if (kept) for (const input of inputs) input.checked = kept.split(" ").includes(nameOf(input));
onChange(() => {
  keep("preferences", inputs.filter((input) => input.checked).map(nameOf).join(" "));
  apply();
});
for (const query of [dark, stark, still]) query.addEventListener("change", apply);
apply();
