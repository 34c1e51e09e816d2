// Speaks with the device's own voice, and plays the game's sounds, one thing after another.

/** @import { Page, Said, Sound } from "./protocol.js" */
/** @typedef {Omit<Said, "number">} Line */

const USUAL_RATE = 175; // words a minute, which browsers call 1
const GAP = 0.22; // seconds between sounds that are to be counted
const LONGEST_LEAD = 0.9; // seconds that words wait for their sound
const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

/** @type {AudioContext | null} */ let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */ const buffers = new Map();
/** @type {Set<AudioBufferSourceNode>} */ const playing = new Set();
/** @type {Pick<Page, "rate" | "speech_volume" | "effects_volume">} */
let levels = { rate: USUAL_RATE, speech_volume: 80, effects_volume: 60 };
let queue = Promise.resolve();
let hushes = 0;

/** @param {Page} page */
export function setLevels(page) {
  levels = page;
}

/** A voice that is not on the device would send the player's cards to its maker. */
function ownVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  const native = voices.find((voice) => voice.lang === navigator.language);
  return voices.find((voice) => voice.default) ?? native ?? voices[0];
}

export function hasVoice() {
  return Boolean(ownVoice());
}

export function hush() {
  hushes++;
  queue = Promise.resolve();
  synthesis?.cancel();
  for (const source of playing) source.stop();
}

/** @param {Line[]} lines */
export function perform(lines) {
  const began = hushes;
  /** @param {() => Promise<unknown>} step */
  const then = (step) => {
    queue = queue.then(async () => void (began === hushes && (await step().catch(() => {}))));
  };
  for (const line of lines) {
    if (line.pause) then(() => sleep(line.pause ?? 0));
    for (const sound of line.sounds ?? []) then(() => play(sound));
    if (line.text && hasVoice()) then(() => speak(line));
  }
}

/** @param {number} seconds */
function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

/** @param {Line} line */
function speak({ text, pitch = 1 }) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = ownVoice() ?? null;
  utterance.rate = levels.rate / USUAL_RATE;
  utterance.volume = levels.speech_volume / 100;
  utterance.pitch = pitch;
  const ended = new Promise((resolve) => (utterance.onend = utterance.onerror = resolve));
  synthesis?.speak(utterance);
  // Some browsers never say that they have finished.
  return Promise.race([ended, sleep(3 + text.length / (6 * utterance.rate))]);
}

/** @param {Sound} sound */
async function play({ name, pan, count }) {
  const audio = context;
  if (audio?.state !== "running") return;
  const began = hushes;
  const loading = buffers.get(name) ?? load(audio, name);
  buffers.set(name, loading);
  loading.catch(() => buffers.delete(name));
  const buffer = await loading;
  if (began !== hushes) return;
  const volume = new GainNode(audio, { gain: levels.effects_volume / 100 });
  volume.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  for (let time = 0; time < count; time++) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(volume);
    source.onended = () => playing.delete(source);
    source.start(audio.currentTime + time * GAP);
    playing.add(source);
  }
  await sleep((count - 1) * GAP + Math.min(buffer.duration, LONGEST_LEAD));
}

/** @param {AudioContext} audio @param {string} name */
async function load(audio, name) {
  const response = await fetch(`effects/${encodeURIComponent(name)}.flac`);
  return audio.decodeAudioData(await response.arrayBuffer());
}

// iOS speaks and plays only after a touch, and needs another after the screen has been locked.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(
    gesture,
    () => {
      if (!context) synthesis?.speak(new SpeechSynthesisUtterance(""));
      context ??= new AudioContext();
      if (context.state !== "running") void context.resume();
    },
    { capture: true },
  );
}
// The list of voices starts to load when it is first asked for.
synthesis?.getVoices();
