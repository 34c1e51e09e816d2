// How this page looks and sounds. Its inputs are the only copy of these.

import { keepForAnyPort, recallFromAnyPort } from "./memory.js";

const inputs = [...document.querySelectorAll("input")].filter((input) => input.name);
const dark = matchMedia("(prefers-color-scheme: dark)");
const stark = matchMedia("(prefers-contrast: more)");
const still = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {(() => void)[]} */ const listeners = [];

/** @param {string} name */
function chosen(name) {
  return inputs.find((input) => input.name === name && input.checked);
}

/** @param {string} name */
export function isOn(name) {
  return Boolean(chosen(name));
}

/** @param {Record<string, boolean>} changes */
export function set(changes) {
  for (const input of inputs) input.checked = changes[input.name] ?? input.checked;
  changed();
}

/** @param {string} look a theme, or larger or smaller */
export function restyle(look) {
  const sizes = inputs.filter((input) => input.name === "size");
  const by = { larger: 1, smaller: -1 }[look];
  const wanted = by
    ? sizes[sizes.findIndex((input) => input.checked) + by]
    : inputs.find((input) => input.name === "theme" && input.value === look);
  if (wanted) wanted.checked = true;
  changed();
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

function changed() {
  keepForAnyPort("preferences", inputs.filter((input) => input.checked).map(nameOf).join(" "));
  apply();
  for (const listener of listeners) listener();
}

function apply() {
  const natural = stark.matches && dark.matches ? "contrast" : dark.matches ? "dark" : "light";
  const theme = chosen("theme")?.value ?? "auto";
  Object.assign(document.documentElement.dataset, {
    theme: theme === "auto" ? natural : theme,
    size: chosen("size")?.value,
    motion: isOn("still") || still.matches ? "off" : "on",
  });
}

/** @param {HTMLInputElement} input */
const nameOf = (input) => `${input.name}=${input.value}`;

const kept = recallFromAnyPort("preferences");
if (kept) for (const input of inputs) input.checked = kept.split(" ").includes(nameOf(input));
for (const input of inputs) input.addEventListener("change", changed);
for (const query of [dark, stark, still]) query.addEventListener("change", apply);
apply();
