// Each reply goes to the ear by one route, a voice or the screen reader, and stays in the history.

import { element, make, sentence, setText } from "./dom.js";
import { isOn } from "./preferences.js";
import { hasVoice, hush, perform } from "./voice.js";

/** @import { Page, Said, Update } from "./protocol.js" */
/** @import { Line } from "./voice.js" */

const MOST_KEPT = 300; // entries in the history
const ANNOUNCED_FOR = 8000; // ms; after that it would only be met again while reading the page
const history = element("history");
let shown = 0;
let latest = ""; // the whole of the latest reply

/** @param {Line[]} lines */
function textOf(lines) {
  const spoken = lines.filter((line) => line.text);
  return spoken.map((line) => (line.continues ? " " : "\n") + line.text).join("").trim();
}

/** @param {Said[]} lines */
function written(lines) {
  return textOf(lines.map((line) => (line.rows ? { text: line.rows.join("\n") } : line)));
}

export function hasOwnVoice() {
  return isOn("voice") && hasVoice();
}

/** @param {Line[]} lines */
export function announce(lines) {
  const speaks = hasOwnVoice();
  const plays = isOn("effects");
  perform(lines.map((line) => ({ ...line, text: speaks ? line.text : "", sounds: plays ? line.sounds : [] })));
  const text = textOf(lines).replaceAll("\n", " ");
  if (speaks || !text) return;
  // A new node, since the same text set twice is spoken once.
  const node = element("announcer").appendChild(make("p", text));
  setTimeout(() => node.remove(), ANNOUNCED_FOR);
}

/**
 * Shows an update's lines, and gives those that are still to be announced.
 * @param {Update} news
 * @param {number} seen the last line that was announced, perhaps before a reload
 * @param {Page} page
 */
export function showNews({ said, reply_from }, seen, page) {
  const isReloaded = shown === 0;
  const lines = said.filter((line) => line.number > shown);
  shown = Math.max(shown, ...lines.map((line) => line.number));
  remember(lines);
  let fresh = lines.filter((line) => line.number > seen && !line.is_stale);
  if (isReloaded && !textOf(fresh)) fresh = lines.filter((line) => line.number >= reply_from);
  if (textOf(fresh)) {
    latest = textOf(fresh);
    // A numbered list is there already, as buttons.
    const labels = [...page.choices, ...page.extras].map((button) => button.label);
    const isListed = (/** @type {Line} */ { text }) => /^\d\. /.test(text) && labels.includes(text.slice(3));
    setText(element("latest"), written(fresh.filter((line) => !isListed(line))));
    setText(element("scanned"), latest.split("\n").pop() ?? "");
    element("reply").scrollTop = 0;
  }
  setText(element("question"), latest.includes(page.question) ? "" : page.question);
  return fresh;
}

/** For a player who could not hear the latest reply when it came. */
export function catchUp(advice = "") {
  hush();
  const help = isOn("swipe") ? sentence("swipe-help") : "";
  const news = sentence("notice") ? [sentence("notice")] : [latest, sentence("question")];
  announce([{ text: [advice, help, ...news].filter(Boolean).join(" ") }]);
}

/** @param {string} text */
export function rememberOwn(text) {
  add(text, "own");
}

export function forgetSecrets() {
  for (const entry of history.querySelectorAll(".secret, .own")) entry.remove();
  element("announcer").replaceChildren();
  setText(element("latest"), (latest = ""));
  setText(element("scanned"), "");
}

/** @param {Said[]} lines */
function remember(lines) {
  let start = 0;
  for (let end = 1; end <= lines.length; end++) {
    if (lines[end]?.continues) continue;
    const message = lines.slice(start, end);
    add(written(message), message.some((line) => line.is_secret) ? "secret" : "");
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
