// Says that the game is loading, and how far it has got.

import { element, sentence, setText } from "./dom.js";
import { announce } from "./telling.js";
import { offerWelcome } from "./welcome.js";

const EVERY = 4000; // ms, which leaves a slow voice time to finish
export const SETTLING = 100; // ms; a screen reader misses what is in a live region from the start

let timer = 0;
let percent = 0;

export function startLoading() {
  // Now, so that a first visitor can have the progress read out.
  offerWelcome(/** @type {import("./protocol.js").Page} */ ({ host_speaks: false, is_guest: false }));
  setTimeout(() => timer && announce([{ text: sentence("loading") }]), SETTLING);
  timer = setInterval(() => announce([{ text: standing() }]), EVERY);
}

/** @param {number} part of the download, from 0 to 1 */
export function setProgress(part) {
  percent = Math.floor(part * 100);
  if (timer) setText(element("notice"), standing());
}

export function stopLoading() {
  clearInterval(timer);
  timer = 0;
}

function standing() {
  const isDownloading = percent > 0 && percent < 100;
  return isDownloading ? sentence("progress").replace("#", String(percent)) : sentence("still-loading");
}
