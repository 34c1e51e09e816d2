// Each reply goes to the ear by one route, a voice or the screen reader, and stays in the history.

import { element, make, sentence, setText } from "./dom.js";
import { isOn } from "./preferences.js";
import { hasVoice, hush, perform } from "./voice.js";

/** @import { Said } from "./protocol.js" */
/** @import { Line } from "./voice.js" */

const MOST_KEPT = 300; // entries in the history
const ANNOUNCED_FOR = 8000; // ms; after that it would only be met again while reading the page
const history = element("history");
let shown = 0;

/** @param {Line[]} lines */
function textOf(lines) {
  const spoken = lines.filter((line) => line.text);
  return spoken.map((line) => (line.continues ? " " : "\n") + line.text).join("").trim();
}

/** @param {Line[]} lines */
export function announce(lines) {
  const speaks = isOn("voice") && hasVoice();
  const plays = isOn("effects");
  perform(lines.map((line) => ({ ...line, text: speaks ? line.text : "", sounds: plays ? line.sounds : [] })));
  const text = textOf(lines).replaceAll("\n", " ");
  if (speaks || !text) return;
  // A new node, since the same text set twice is spoken once.
  const node = element("announcer").appendChild(make("p", text));
  setTimeout(() => node.remove(), ANNOUNCED_FOR);
}

/**
 * @param {Said[]} said
 * @param {number} seen the last line that was announced, perhaps before a reload
 * @param {boolean} isToldAlready by the game's own voice, on this same computer
 */
export function tell(said, seen, isToldAlready) {
  const lines = said.filter((line) => line.number > shown);
  shown = Math.max(shown, ...lines.map((line) => line.number));
  const fresh = lines.filter((line) => line.number > seen);
  remember(lines.filter((line) => line.number <= seen));
  remember(fresh);
  if (textOf(fresh)) setText(element("latest"), textOf(fresh));
  if (textOf(fresh)) setText(element("scanned"), textOf(fresh).split("\n").pop() ?? "");
  if (!isToldAlready) announce(fresh.filter((line) => !(line.is_story && isOn("room"))));
}

/** For a player who could not hear the latest reply when it came. */
export function catchUp() {
  hush();
  const help = isOn("swipe") ? sentence("swipe-help") : "";
  announce([{ text: `${help} ${sentence("notice") || sentence("latest")}`.trim() }]);
}

/** @param {string} text */
export function rememberOwn(text) {
  add(text, "own");
}

export function forgetSecrets() {
  for (const entry of history.querySelectorAll(".secret, .own")) entry.remove();
  element("announcer").replaceChildren();
  setText(element("latest"), "");
  setText(element("scanned"), "");
}

/** @param {Said[]} lines */
function remember(lines) {
  let start = 0;
  for (let end = 1; end <= lines.length; end++) {
    if (lines[end]?.continues) continue;
    const message = lines.slice(start, end);
    add(textOf(message), message.some((line) => line.is_secret) ? "secret" : "");
    start = end;
  }
}

/** @param {string} text @param {string} kind */
function add(text, kind) {
  if (!text) return;
  const box = element("history-box");
  const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  history.append(Object.assign(make("li", text), { className: kind, dir: "auto" }));
  if (history.children.length > MOST_KEPT) history.firstElementChild?.remove();
  if (isAtEnd) box.scrollTop = box.scrollHeight;
}
