// Hands the player a backup, and takes one from them.

import { element } from "./dom.js";

const input = /** @type {HTMLInputElement} */ (element("backup-file"));

/** @param {string} text */
export function giveFile(text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `voicegame-backup-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}

export function askForFile() {
  element("restoring").hidden = false;
  try {
    input.showPicker();
  } catch {
    // The browser wants a press on the control itself, and the reply says so.
  }
  // After the reply has been shown, which moves the focus to its question.
  queueMicrotask(() => input.focus());
}

export function stopAsking() {
  element("restoring").hidden = true;
}

/** @param {(file: File) => void} take */
export function onFile(take) {
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  };
}
