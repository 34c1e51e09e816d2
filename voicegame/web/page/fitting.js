// Fits a turn on one screen, by giving up the least that it can. The reply and the moves go last.

import { element } from "./dom.js";

// Each way to lay a turn out has the least height at which its picture is worth having, in pixels,
// and the picture's share of a wide screen.
const WAYS = [
  { name: "roomy", least: 260, share: 50 },
  { name: "snug", least: 190, share: 50 },
  { name: "tight", least: 80, share: 50 },
  { name: "tight", least: 80, share: 38 },
  { name: "tight", least: 80, share: 26 },
];
const FEWEST_LINES = 8; // of text; a window that is lower than that has to be scrolled
const root = document.documentElement;
const [turn, play, line, header] = ["turn", "play", "line", "header"].map(element);
const boxes = ["reply", "choosing"].map(element);

let isTyping = false;

/** While the player has something to type, the field is on the screen too. @param {boolean} is */
export function setTyping(is) {
  isTyping = is;
}

export function fit() {
  if (!element("swipe").hidden) return;
  const { clientWidth: width, clientHeight: height } = root;
  const letter = parseFloat(getComputedStyle(root).fontSize);
  const hasField = isTyping || (height > 36 * letter && width > 36 * letter);
  const art = [element("frame"), element("cover")].find((part) => !part.closest("[hidden]"));
  const scrolled = scrollY;
  for (const box of boxes) box.classList.remove("scrolls");
  /** @param {string} way */
  const lay = (way) => {
    root.dataset.fit = way;
    root.classList.toggle("wide", width > height * 1.15 && Boolean(art || way === "words"));
    const room = height - header.offsetHeight - (hasField ? line.offsetHeight + 8 : 0) - 12;
    turn.style.setProperty("--room", `${Math.max(room, Math.min(FEWEST_LINES * letter, height - 12))}px`);
  };
  const fits = WAYS.some(({ name, least, share }) => {
    lay(name);
    turn.style.setProperty("--share", `${share}%`);
    return [turn, play].every((part) => part.scrollHeight <= part.clientHeight + 1) &&
      (!art || art.clientHeight >= least);
  });
  if (!fits) lay("words");
  for (const box of boxes) box.classList.toggle("scrolls", !fits && box.scrollHeight > box.clientHeight + 1);
  if (scrollY !== scrolled) scrollTo(0, scrolled);
}

export function showTurn() {
  if (element("welcome").hidden) scrollTo(0, 0);
  else play.scrollIntoView({ block: "nearest" });
}

/** A reply is shown far down the page too, so that a button there stays under the finger. */
export function echoReply() {
  const echo = element("echo");
  echo.hidden = !element("swipe").hidden || element("reply").getBoundingClientRect().top >= 0;
  echo.textContent = echo.hidden ? "" : element("latest").textContent;
  echo.classList.toggle("low", pressedAt < root.clientHeight / 2);
  echoedAt = scrollY;
}

export function hideEcho() {
  element("echo").hidden = true;
  element("echo").textContent = "";
}

let [pressedAt, echoedAt] = [0, 0];
addEventListener("click", (event) => {
  pressedAt = /** @type {Element} */ (event.target).getBoundingClientRect().top;
  hideEcho();
});
// A new text size moves everything, so what was pressed is brought back under the finger.
addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "size") {
    scrollBy(0, target.getBoundingClientRect().top - pressedAt);
  }
});
element("echo").onclick = showTurn;
addEventListener("focusin", hideEcho);
addEventListener("scroll", () => Math.abs(scrollY - echoedAt) > 20 && hideEcho());
addEventListener("resize", fit);
