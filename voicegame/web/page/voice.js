// Speaks with the device's own voice, and plays the game's sounds, one thing after another.

/** @import { Page, Said, Sound } from "./protocol.js" */
/** @typedef {Omit<Said, "number"> & {begins?: () => void}} Line */
/** @typedef {Pick<Page, "rate" | "speech_volume" | "effects_volume">} Levels */

const USUAL_RATE = 175; // words a minute, which browsers call 1
const FASTEST = 450;
const GAP = 0.22; // seconds between sounds that are to be counted
const LONGEST_LEAD = 0.9; // seconds that words wait for their sound
const SLIP = 10; // pixels that a finger may move in a tap
// Apple's devices list these among their voices, and call every voice the default.
const NOVELTY = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|" +
    "Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);
const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

/** @type {AudioContext | null} */ let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */ const buffers = new Map();
/** @type {Set<AudioBufferSourceNode>} */ const playing = new Set();
/** @type {Levels} */ let levels = { rate: USUAL_RATE, speech_volume: 80, effects_volume: 60 };
/** @type {((isSpeaking: boolean) => void)[]} */ const followers = [];
let queue = Promise.resolve();
let hushes = 0;
let unspoken = 0; // replies
let isAllowed = false; // whether the browser is known to let this page speak
let woken = () => {};

/** @param {Page} page */
export function setLevels(page) {
  levels = page;
}

/** @param {(isSpeaking: boolean) => void} follower */
export function onSpeaking(follower) {
  followers.push(follower);
}

/** For the first tap or key, if nothing could be spoken before it. @param {() => void} listener */
export function onWaking(listener) {
  woken = listener;
}

export function isAwake() {
  return isAllowed || !hasVoice();
}

/** A voice that is not on the device would send the player's cards to its maker. */
function ownVoice() {
  const own = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  const defaults = own.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  const plain = own.filter((voice) => !NOVELTY.test(voice.name));
  return plain.find((voice) => languageOf(voice) === navigator.language) ?? plain[0] ?? own[0];
}

/** Android writes en_GB. @param {SpeechSynthesisVoice} voice */
function languageOf(voice) {
  return voice.lang.replace("_", "-");
}

export function hasVoice() {
  return Boolean(ownVoice());
}

export function hush() {
  hushes++;
  queue = Promise.resolve();
  synthesis?.cancel();
  for (const source of playing) source.stop();
  setUnspoken(0);
}

/** @param {number} count */
function setUnspoken(count) {
  const isNews = count > 0 !== unspoken > 0;
  unspoken = count;
  if (isNews) for (const follower of followers) follower(count > 0);
}

/** @param {Line[]} lines */
export function perform(lines) {
  const [began, own] = [hushes, levels];
  /** @param {() => Promise<unknown>} step */
  const then = (step) => {
    queue = queue.then(async () => void (began === hushes && (await step().catch(() => {}))));
  };
  const speaks = hasVoice() && lines.some((line) => line.text);
  if (speaks) setUnspoken(unspoken + 1);
  for (const line of lines) {
    if (line.pause) then(() => sleep(line.pause ?? 0));
    if (line.begins) then(async () => line.begins?.());
    for (const sound of line.sounds ?? []) then(() => play(sound));
    if (line.text && speaks) then(() => speak(line, own));
  }
  if (speaks) then(async () => setUnspoken(unspoken - 1));
}

/** @param {number} seconds */
function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

/** Safari's fastest is 2, so the faster speeds are spread out below that. @param {number} words a minute */
function rateFor(words) {
  const isSpread = navigator.vendor.startsWith("Apple") && words > USUAL_RATE;
  return isSpread ? 1 + (words - USUAL_RATE) / (FASTEST - USUAL_RATE) : words / USUAL_RATE;
}

/** @param {Line} line @param {Levels} own */
async function speak(line, own) {
  const [text, pitch] = [line.spoken ?? line.text, line.pitch ?? 1];
  const [utterance, voice, began] = [new SpeechSynthesisUtterance(text), ownVoice(), hushes];
  utterance.voice = voice;
  utterance.lang = languageOf(voice); // Android goes by this alone.
  utterance.rate = rateFor(own.rate);
  utterance.volume = own.speech_volume / 100;
  utterance.pitch = pitch;
  utterance.onstart = () => (isAllowed = true);
  const ended = new Promise((resolve) => (utterance.onend = utterance.onerror = resolve));
  if (synthesis?.paused) synthesis.resume();
  synthesis?.speak(utterance);
  // Some browsers never say that they have finished, and Safari would keep later lines waiting.
  const overdue = sleep(3 + text.length / (6 * utterance.rate)).then(() => "stuck");
  if ((await Promise.race([ended, overdue])) === "stuck" && began === hushes) synthesis?.cancel();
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
  const response = await fetch(`effects/${encodeURIComponent(name)}.wav`);
  return audio.decodeAudioData(await response.arrayBuffer());
}

/** Sound needs a touch, and another after the screen has been locked. */
function startSound() {
  // Or an iPad's silent switch would mute the game's sounds, and not its words.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "playback" });
  if ("AudioContext" in window) context ??= new AudioContext();
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** iOS drops all speech until some is asked for inside a tap, and a swipe is none. */
function wake() {
  startSound();
  if (isAllowed) return;
  isAllowed = true;
  synthesis?.speak(new SpeechSynthesisUtterance(""));
  woken();
}

let [downX, downY] = [0, 0];
addEventListener("pointerdown", (event) => ([downX, downY] = [event.clientX, event.clientY]), true);
addEventListener("pointerup", startSound, true);
addEventListener("click", wake, true);
addEventListener("keydown", wake, true);
addEventListener(
  "touchend",
  ({ changedTouches: [touch] }) => Math.hypot(touch.clientX - downX, touch.clientY - downY) < SLIP && wake(),
  true,
);
// A lock can leave Safari in the middle of a line for ever.
document.addEventListener("visibilitychange", () => document.hidden || hush());
// The list of voices starts to load when it is first asked for.
synthesis?.getVoices();
