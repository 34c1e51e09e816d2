// The socket to the host: one line in flight, sent again after a break, and a seat taken back.

import { keep, recall } from "./memory.js";
import { isOn } from "./preferences.js";

const VERSION = 1;
const MOST_WAITING = 5; // lines
const PATIENCE = 5000; // ms for an answer, after which the socket is taken for dead
const LONGEST_QUIET = 25000; // ms, in which the host gives two signs of life
const LONGEST_WAIT = 2000; // ms between tries

export class Connection {
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {string[]} */ #lines = [];
  #token = recall("token");
  #turn = "";
  #refusal = "";
  #tries = 0;
  #timer = 0;
  #quiet = 0;
  #isReady = false;
  #isSpeaking = false;
  #listener;
  isOver = false;
  seen = Number(recall("seen"));

  /**
   * @param {{update: (update: import("./protocol.js").Update) => void,
   *   farewell: (text: string) => void, lost: () => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
    // A phone that has been locked may hold a dead socket, and not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
    addEventListener("hashchange", () => location.reload());
  }

  open() {
    if (this.isOver) return;
    this.#drop();
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#timer = setTimeout(() => this.#retry(), PATIENCE);
  }

  /** Whether it was taken. @param {{kind: "typed", text: string} | {kind: "pressed", button: string}} input */
  send(input) {
    if (this.#lines.length >= (this.#isReady ? MOST_WAITING : 1)) return false;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#lines.push(JSON.stringify({ ...input, id, turn: this.#turn }));
    if (this.#isReady && this.#lines.length === 1) this.#sendNext();
    return true;
  }

  /** The host counts no silence while this device's voice is reading. @param {boolean} isSpeaking */
  report(isSpeaking) {
    this.#isSpeaking = isSpeaking;
    if (this.#isReady) this.#socket?.send(JSON.stringify({ kind: "speaking", is_speaking: isSpeaking }));
  }

  #hello() {
    return {
      kind: "hello",
      version: VERSION,
      key: location.hash.slice(1, 200),
      token: this.#token,
      name: (new URLSearchParams(location.search).get("name") ?? "").slice(0, 200),
      seen: this.seen,
      is_in_room: isOn("room"),
    };
  }

  /** @param {import("./protocol.js").FromHost} message */
  #receive(message) {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.open(), LONGEST_QUIET);
    if (message.kind === "welcome") {
      keep("token", (this.#token = message.token));
    } else if (message.kind === "farewell" && message.takes_code) {
      // The same key would only be refused again. With none, the host asks for the three words.
      history.replaceState(null, "", location.pathname + location.search);
      this.#refusal = message.text;
      this.open();
    } else if (message.kind === "farewell") {
      this.isOver = true;
      this.#drop();
      this.#listener.farewell(message.text);
    } else if (message.kind === "update") {
      const [first] = message.said;
      if (first && this.#refusal) first.text = `${this.#refusal} ${first.text}`;
      this.#refusal = "";
      this.#turn = message.turn;
      if (message.is_answer) this.#lines.shift();
      if (message.is_answer || !this.#isReady) this.#sendNext();
      const isNew = !this.#isReady;
      this.#isReady = true;
      if (isNew && this.#isSpeaking) this.report(true);
      this.#tries = 0;
      this.#listener.update(message);
      this.seen = Math.max(this.seen, ...message.said.map((said) => said.number));
      keep("seen", String(this.seen));
    }
  }

  #sendNext() {
    clearTimeout(this.#timer);
    if (!this.#lines.length) return;
    this.#socket?.send(this.#lines[0]);
    this.#timer = setTimeout(() => this.open(), PATIENCE);
  }

  #retry() {
    this.#drop();
    // A break that mends at the first try is not worth a word.
    if (this.#tries === 1) this.#listener.lost();
    this.#timer = setTimeout(() => this.open(), Math.min(200 * 2 ** this.#tries++, LONGEST_WAIT));
  }

  #drop() {
    clearTimeout(this.#quiet);
    clearTimeout(this.#timer);
    this.#isReady = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
