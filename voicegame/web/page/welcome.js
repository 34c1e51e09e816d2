// A device's first visit. A page cannot tell whether a screen reader is on, so it asks.

import { element, sentence } from "./dom.js";
import { isOn, onChange, set } from "./preferences.js";
import { DOUBLE_TAP, holdPresses } from "./buttons.js";
import { catchUp } from "./telling.js";
import { hush, onWaking, perform } from "./voice.js";

const panel = element("welcome");
const room = /** @type {HTMLInputElement} */ (element("welcome-room").firstElementChild);
let hasSwiped = isOn("swipe");
let isByEar = false; // whether the last touch was of someone who cannot see the buttons

/** @param {import("./protocol.js").Page} page */
export function offerWelcome(page) {
  // One switch cannot answer it, and its player needs the choices read out.
  if (page.has_switch && !isOn("welcomed")) set({ welcomed: true, voice: !page.host_speaks });
  element("welcome-room").hidden = !page.is_guest;
  // With the game's own voice at hand, only the look is left to choose.
  element("welcome-ways").hidden = element("no-microphone").hidden = page.host_speaks;
  element("welcome-done").hidden = !page.host_speaks;
  show(!isOn("welcomed"));
}

/** For a player who has begun to play by voice, and left the page alone. */
export function passWelcome() {
  if (!panel.hidden) set({ welcomed: true });
  show(false);
}

/** @param {boolean} isWanted */
function show(isWanted) {
  if (panel.hidden !== isWanted) return;
  panel.hidden = !isWanted;
  if (isWanted) element("no-microphone").before(element("looks"));
  else element("preferences").append(element("looks"));
  if (isWanted) element("welcome-heading").focus();
}

/** @param {Record<string, boolean>} way */
function choose(way) {
  show(false);
  holdPresses();
  element("choices-heading").focus({ preventScroll: true });
  scrollTo(0, 0);
  const isFirst = !isOn("welcomed") && !element("welcome-ways").hidden;
  set({ welcomed: true, room: room.checked || isOn("room"), ...way });
  // In the same room, the computer's microphone serves this player too.
  if (isFirst) catchUp(isOn("room") ? "" : sentence("no-microphone"));
}

element("welcome-voice").onclick = () => choose({ voice: true });
element("welcome-swipe").onclick = () => choose({ voice: true, swipe: true });
// A screen reader takes most letters for itself, and those that it let through would be accidents.
element("welcome-reader").onclick = () => choose({ letters: false });
element("welcome-quiet").onclick = element("welcome-done").onclick = () => choose({});

/** Whether a touch outside the buttons may be of someone who cannot see them. */
export function mayTouchAnywhere() {
  return hasSwiped || !panel.hidden;
}

function greetByEar() {
  hush();
  perform([{ text: sentence("by-ear") }]);
}

// A browser says nothing until it has been touched, so a page that has just been opened owes its news.
onWaking(() => {
  if (isOn("voice")) catchUp();
  else if (isByEar) greetByEar();
});
onChange(() => (hasSwiped ||= isOn("swipe")));

// A child who cannot see the buttons will touch the screen anywhere. A screen reader sends no such touch.
let touchedAt = -DOUBLE_TAP;
addEventListener("pointerup", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isNew = !panel.hidden && !element("welcome-ways").hidden;
  const isStray = event.pointerType === "touch" && !target.closest("button, input, label, #swipe");
  isByEar = isStray && isNew;
  if (!isStray || !(isNew || hasSwiped)) return;
  if (event.timeStamp - touchedAt < DOUBLE_TAP) choose({ voice: true, swipe: true });
  else if (isNew) greetByEar();
  touchedAt = event.timeStamp;
});
