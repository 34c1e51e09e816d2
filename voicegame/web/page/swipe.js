// The whole screen as one control: swipe to hear the choices, and tap twice to take one.

import { element, sentence, setText } from "./dom.js";
import { isOn, onChange, set } from "./preferences.js";
import { hasSwitch } from "./switch.js";
import { announce, catchUp } from "./telling.js";
import { hush } from "./voice.js";

/** @import { Button } from "./protocol.js" */

const SWIPE = 40; // pixels; anything shorter is a tap
export const DOUBLE_TAP = 600; // ms, which is long enough for small fingers
const LEAVE = { label: sentence("swipe-leave"), command: "" };
const pad = element("pad");
const borrowed = new Map(["notice", "scene", "latest"].map(element).map((part) => [part, part.parentElement]));

/** @type {Button[]} */ let choices = [LEAVE];
let place = -1;

/** @param {Button[]} offered */
export function offer(offered) {
  const next = [...new Map(offered.map((choice) => [choice.command, choice])).values(), LEAVE];
  if (JSON.stringify(next) === JSON.stringify(choices)) return;
  choices = next;
  reach(-1);
}

/** @param {number} to */
function reach(to) {
  place = to;
  setText(element("swipe-choice"), choices[place]?.label ?? "");
}

/** @param {number} by */
function step(by) {
  const from = place < 0 && by < 0 ? 0 : place;
  reach((from + by + choices.length) % choices.length);
  hush();
  announce([{ text: choices[place].label }]);
}

function showMode() {
  const isSwiping = isOn("swipe");
  if (element("swipe").hidden !== isSwiping) return;
  element("swipe").hidden = !isSwiping;
  element("header").hidden = element("main").hidden = isSwiping;
  for (const [part, home] of borrowed) {
    if (isSwiping) element("swipe-choice").before(part);
    else home?.append(part);
  }
  (isSwiping ? pad : element("choices-heading")).focus();
  if (isSwiping) catchUp();
}

/** @param {(text: string) => void} send @param {(id: string, label: string) => void} press */
export function startSwiping(send, press) {
  const take = () => {
    const choice = choices[place];
    reach(-1);
    if (choice === LEAVE) set({ swipe: false });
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
  let [x, y, tappedAt] = [0, 0, -DOUBLE_TAP];
  pad.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) [x, y] = [event.clientX, event.clientY];
  });
  pad.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || hasSwitch()) return;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const isSecond = event.timeStamp - tappedAt < DOUBLE_TAP;
    tappedAt = -DOUBLE_TAP;
    if (Math.abs(across) >= Math.max(SWIPE, Math.abs(down))) acts[across > 0 ? "ArrowRight" : "ArrowLeft"]();
    else if (Math.abs(down) >= SWIPE) acts[down > 0 ? "ArrowDown" : "ArrowUp"]();
    else if (isSecond) take();
    else tappedAt = event.timeStamp;
  });
  pad.addEventListener("keydown", (event) => {
    if (!acts[event.key]) return;
    event.preventDefault();
    acts[event.key]();
  });
  element("swipe-open").onclick = () => set({ swipe: true, voice: true });
  element("swipe-leave").onclick = acts.Escape;
  onChange(showMode);
  showMode();
}
