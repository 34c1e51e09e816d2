// Takes the place of the page's socket: the table is in a worker, on this device.

import { askForFile, giveFile, onFile, stopAsking } from "./backups.js";
import { sentence } from "./dom.js";
import { allowNewVersion, askToKeep, install } from "./keeping.js";
import { SETTLING, setProgress, startLoading, stopLoading } from "./loading.js";
import { announce } from "./telling.js";

/** @import { FromWorker, ToWorker } from "../messages.js" */

const MOST_WAITING = 5; // lines
const TICK = 0.5; // seconds
const LONG_WORK = 8; // ticks
const NEEDS = ["Worker", "WebAssembly", "DecompressionStream", "BroadcastChannel"];

export class Connection {
  /** @type {Worker | null} */ #worker = null;
  #turn = "";
  #owed = 0; // messages that the worker has yet to answer
  #busyFor = 0; // ticks
  #lines = 0;
  #isReady = false;
  #isSpeaking = false;
  #listener;
  isOver = false;
  seen = 0;

  /**
   * @param {{update: (update: import("./protocol.js").Update) => void,
   *   farewell: (text: string) => void, lost: () => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
  }

  async open() {
    if (this.#worker || this.isOver) return;
    if (!NEEDS.every((need) => need in window)) return void setTimeout(() => this.#end(sentence("too-old")), SETTLING);
    startLoading();
    const [isKept, worksOffline] = await Promise.all([askToKeep(), install(setProgress)]);
    const worker = (this.#worker = new Worker("worker.js", { type: "module" }));
    worker.onerror = () => this.#end(sentence(this.#isReady ? "stopped" : "cannot-load"));
    worker.onmessage = (event) => {
      this.#owed--;
      this.#busyFor = 0;
      for (const message of JSON.parse(event.data)) this.#receive(message);
    };
    this.#post({ kind: "begin", seed: new URLSearchParams(location.search).get("seed") ?? "", isKept, worksOffline });
    onFile((file) => this.#post({ kind: "restore", file }));
    setInterval(() => this.#tick(), TICK * 1000);
  }

  /** Whether it was taken. @param {{kind: "typed", text: string} | {kind: "pressed", button: string}} input */
  send(input) {
    if (!this.#isReady || this.#owed > MOST_WAITING) return false;
    stopAsking();
    this.#post({ kind: "line", text: JSON.stringify({ ...input, id: String(++this.#lines), turn: this.#turn }) });
    return true;
  }

  /** No silence is counted while this device's voice is reading. @param {boolean} isSpeaking */
  report(isSpeaking) {
    this.#isSpeaking = isSpeaking;
  }

  #tick() {
    if (!this.#isReady || this.isOver) return;
    if (this.#owed && ++this.#busyFor % LONG_WORK === 0) announce([{ text: sentence("still-working") }]);
    const isQuiet = !(this.#owed || this.#isSpeaking || document.hidden);
    if (isQuiet) this.#post({ kind: "wait", seconds: TICK });
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#owed++;
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "update") {
      stopLoading();
      this.#isReady = true;
      this.#turn = message.turn;
      this.#listener.update(message);
      this.seen = Math.max(this.seen, ...message.said.map((said) => said.number));
    } else if (message.kind === "backup") {
      giveFile(message.text);
    } else if (message.kind === "choose") {
      askForFile();
    } else if (message.kind === "failed") {
      this.#end(sentence(message.reason));
    } else {
      allowNewVersion();
      this.#end(message.text);
    }
  }

  /** @param {string} text */
  #end(text) {
    if (this.isOver) return;
    this.isOver = true;
    stopLoading();
    this.#worker?.terminate();
    this.#listener.farewell(text);
  }
}
