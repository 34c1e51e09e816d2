// A device's first visit. A page cannot tell whether a screen reader is on, so it asks.

import { element, sentence } from "./dom.js";
import { isOn, set } from "./preferences.js";
import { DOUBLE_TAP } from "./swipe.js";
import { catchUp } from "./telling.js";
import { hush, perform } from "./voice.js";

const panel = element("welcome");
const room = /** @type {HTMLInputElement} */ (element("welcome-room").firstElementChild);

/** @param {import("./protocol.js").Page} page */
export function offerWelcome(page) {
  element("welcome-room").hidden = !page.is_guest;
  const wasHidden = panel.hidden;
  panel.hidden = isOn("welcomed") || page.host_speaks;
  if (wasHidden && !panel.hidden) element("welcome-heading").focus();
}

/** @param {Record<string, boolean>} way */
function choose(way) {
  panel.hidden = true;
  element("choices-heading").focus({ preventScroll: true });
  set({ welcomed: true, room: room.checked, ...way });
  if (!way.swipe) catchUp();
}

element("welcome-voice").onclick = () => choose({ voice: true });
element("welcome-swipe").onclick = () => choose({ voice: true, swipe: true });
// A screen reader takes most letters for itself, and those that it let through would be accidents.
element("welcome-reader").onclick = () => choose({ letters: false });
element("welcome-quiet").onclick = () => choose({});

// A browser says nothing until it has been touched, so a page that has just been opened owes its news.
const touched = new AbortController();
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, speakUp, { capture: true, signal: touched.signal });
}

function speakUp() {
  touched.abort();
  if (isOn("voice")) catchUp();
}

// A child who cannot see the buttons will touch the screen anywhere. A screen reader sends no such touch.
let touchedAt = -DOUBLE_TAP;
addEventListener("pointerup", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (panel.hidden || event.pointerType !== "touch" || target.closest("button, input, label, a")) return;
  hush();
  if (event.timeStamp - touchedAt < DOUBLE_TAP) choose({ voice: true, swipe: true });
  else perform([{ text: sentence("by-ear") }]);
  touchedAt = event.timeStamp;
});
