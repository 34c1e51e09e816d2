// Shows the moves one after another, each when the voice comes to it.

import { draw, showStills } from "./picture.js";
import { onSpeaking } from "./voice.js";

/** @import { Drawing } from "./protocol.js" */
/** @import { Line } from "./voice.js" */

const STEP = 1400; // ms that each move stays in view, at the least

/** @type {Drawing[]} */ let queue = [];
/** @type {Set<Drawing>} */ const unspoken = new Set();
let timer = 0;

/**
 * The same lines, of which some now bring on a drawing as they begin.
 * @param {Drawing[]} drawings @param {Line[]} lines @param {boolean} isVoiced
 */
export function pace(drawings, lines, isVoiced) {
  if (!drawings.length) return lines;
  const rest = drawings[drawings.length - 1];
  const isStill = document.documentElement.dataset.motion === "off";
  showStills(isStill ? drawings : []);
  if (isStill || drawings.length === 1) {
    queue = [rest];
    skipToEnd();
    return lines;
  }
  queue = [...queue.filter((drawing) => drawing.moment !== null), ...drawings];
  const cues = lines.map((line) => drawings.find((drawing) => drawing.moment === (line.moment ?? NaN)));
  const last = cues.map(Boolean).lastIndexOf(true);
  if (isVoiced && last >= 0) {
    // The table rests once the last move has been told, at the next message or else at the end.
    const told = lines.findIndex((line, place) => place >= last && line.text);
    cues[lines.findIndex((line, place) => place > told && line.text && !line.continues)] = rest;
    for (const drawing of [...cues, rest]) if (drawing) unspoken.add(drawing);
  }
  drawNext();
  return lines.map((line, place) => ({ ...line, begins: () => release(cues[place]) }));
}

/**
 * The game's own voice cannot be followed from here, so its pace is guessed.
 * @param {Line[]} lines @param {number} rate in words a minute
 */
export function followHost(lines, rate) {
  const waiting = [...unspoken];
  let seconds = 0;
  for (const { text, pause = 0, sounds = [], begins } of lines) {
    seconds += pause;
    if (begins) setTimeout(begins, seconds * 1000);
    seconds += sounds.length * 0.5 + (text.split(" ").length * 60) / rate;
  }
  setTimeout(() => waiting.forEach(release), seconds * 1000);
}

/** For a player who has gone on without waiting. */
export function skipToEnd() {
  clearTimeout(timer);
  timer = 0;
  unspoken.clear();
  queue = queue.slice(-1);
  drawNext();
}

export function forgetDrawings() {
  queue = [];
  skipToEnd();
}

/** @param {Drawing | undefined} drawing */
function release(drawing) {
  if (drawing && unspoken.delete(drawing)) drawNext();
}

function drawNext() {
  const [drawing] = queue;
  if (timer || !drawing || unspoken.has(drawing)) return;
  queue.shift();
  draw(drawing);
  if (drawing.moment === null) return;
  timer = setTimeout(() => {
    timer = 0;
    drawNext();
  }, STEP);
}

onSpeaking((isSpeaking) => isSpeaking || [...unspoken].forEach(release));
