// The whole screen as one control: swipe to hear the choices, and tap twice to take one.

import { DOUBLE_TAP, holdPresses } from "./buttons.js";
import { element, sentence, setText } from "./dom.js";
import { isOn, onChange, set } from "./preferences.js";
import { hasSwitch } from "./switch.js";
import { announce, catchUp } from "./telling.js";
import { hush, isAwake } from "./voice.js";

/** @import { Button } from "./protocol.js" */

const SWIPE = 40; // pixels; anything shorter is a tap
const LEAVE = { label: sentence("swipe-leave"), command: "" };
const pad = element("pad");
const leave = element("swipe-leave");
// Each part that the pad borrows, and a mark that keeps its place on the page.
const homes = new Map(["notice", "scene", "scanned", "latest", "line"].map((id) => [element(id), new Comment()]));
for (const [part, home] of homes) part.before(home);

/** @type {Button[]} */ let choices = [LEAVE];
let place = -1;
let isOvertaken = false; // the choices changed after one was reached, and before it was taken
let tookNothing = false; // the latest taps were on no choice, and have yet to be answered

/** What to add to an answer, for a child who has forgotten to swipe. @param {boolean} hasMoved */
export function reminder(hasMoved) {
  const isLost = tookNothing && !hasMoved;
  tookNothing = false;
  return isLost ? [{ text: sentence("swipe-reminder") }] : [];
}

/** @param {Button[]} offered @param {boolean} wantsText */
export function offer(offered, wantsText) {
  element("swipe").classList.toggle("typing", wantsText);
  const next = [...new Map(offered.map((choice) => [choice.command, choice])).values(), LEAVE];
  if (JSON.stringify(next) === JSON.stringify(choices)) return;
  const wasReached = place >= 0 || isOvertaken;
  choices = next;
  reach(-1);
  isOvertaken = wasReached;
}

/** @param {number} to */
function reach(to) {
  [place, isOvertaken] = [to, false];
  setText(element("swipe-choice"), choices[place]?.label ?? "");
}

/** @param {number} by */
function step(by) {
  // No choice may be reached unheard.
  if (!isAwake()) return catchUp();
  const from = place < 0 && by < 0 ? 0 : place;
  reach((from + by + choices.length) % choices.length);
  hush();
  announce([{ text: choices[place].label }]);
}

function askToLeave() {
  reach(choices.indexOf(LEAVE));
  setText(element("swipe-choice"), sentence("swipe-leaving"));
  hush();
  announce([{ text: sentence("swipe-leaving") }]);
}

function showMode() {
  const isSwiping = isOn("swipe");
  if (element("swipe").hidden !== isSwiping) return;
  element("swipe").hidden = !isSwiping;
  element("header").hidden = element("main").hidden = isSwiping;
  for (const [part, home] of homes) {
    if (!isSwiping) home.after(part);
    else (part.id === "line" ? leave : element("swipe-choice")).before(part);
  }
  (isSwiping ? pad : element("choices-heading")).focus();
  if (isSwiping) return catchUp();
  holdPresses();
  hush();
  announce([{ text: sentence("swipe-left") }]);
}

/** @param {(text: string) => void} send @param {(id: string, label: string) => void} press */
export function startSwiping(send, press) {
  const take = () => {
    const [choice, isTooLate] = [choices[place], isOvertaken];
    reach(-1);
    tookNothing = !choice && !isTooLate;
    // Taps that were meant for a cheer must not roll the die.
    if (isTooLate) catchUp();
    else if (choice === LEAVE) set({ swipe: false });
    else if (choice) press(choice.id ?? choice.command, choice.label);
    // With no choice reached it is an empty line, which takes the obvious step.
    else send("");
  };
  /** @type {Record<string, () => void>} */
  const acts = {
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    ArrowUp: () => send("repeat"),
    ArrowDown: hush,
    Enter: take,
    Escape: () => set({ swipe: false }),
  };
  let [x, y, tappedAt, touchedAt, asking] = [0, 0, -DOUBLE_TAP, -DOUBLE_TAP, 0];
  /** @param {PointerEvent} event */
  const begin = (event) => {
    clearTimeout(asking);
    if (event.isPrimary) [x, y] = [event.clientX, event.clientY];
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    const isOnButton = event.currentTarget === leave;
    if (!event.isPrimary || hasSwitch() || (isOnButton && event.pointerType !== "touch")) return;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const isSecond = event.timeStamp - tappedAt < DOUBLE_TAP;
    [tappedAt, touchedAt] = [-DOUBLE_TAP, event.timeStamp];
    if (Math.abs(across) >= Math.max(SWIPE, Math.abs(down))) acts[across > 0 ? "ArrowRight" : "ArrowLeft"]();
    else if (Math.abs(down) >= SWIPE) acts[down > 0 ? "ArrowDown" : "ArrowUp"]();
    else if (isSecond) take();
    // The tap that lets the page speak is no part of a double tap.
    else if (isAwake()) {
      tappedAt = event.timeStamp;
      if (isOnButton) asking = setTimeout(askToLeave, DOUBLE_TAP);
    }
  };
  // A finger cannot feel the button, so there it is only more of the pad.
  for (const part of [pad, leave]) {
    part.addEventListener("pointerdown", begin);
    part.addEventListener("pointerup", end);
  }
  leave.onclick = (event) => (event.detail === 0 || event.timeStamp - touchedAt > DOUBLE_TAP) && acts.Escape();
  pad.addEventListener("keydown", (event) => {
    if (!acts[event.key]) return;
    event.preventDefault();
    if (!event.repeat) acts[event.key]();
  });
  element("swipe-open").onclick = () => set({ swipe: true, voice: true });
  onChange(showMode);
  showMode();
}
