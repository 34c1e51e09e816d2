// Asks the browser to keep the game for use offline, and to keep what is saved.

import { element } from "./dom.js";
import { keep, recall } from "./memory.js";

const PATIENCE = 500; // ms, since Firefox waits for its user's answer

/** False only once: after that, the warning stays on the page. */
export async function askToKeep() {
  const answer = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  answer.then((isKept) => (element("not-kept").hidden = isKept));
  if (recall("warned")) return true;
  const isKept = await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE, false))]);
  if (!isKept) keep("warned", "yes");
  return Boolean(isKept);
}

/** Whether the game is now on this device. @param {(part: number) => void} onProgress */
export async function install(onProgress) {
  try {
    const workers = navigator.serviceWorker;
    const registering = workers.register("service.js");
    if (workers.controller?.scriptURL === new URL("service.js", location.href).href) {
      registering.catch(() => {}); // With no network, this version will do.
      return true;
    }
    workers.onmessage = (event) => onProgress(event.data);
    const { installing, waiting, active } = await registering;
    const service = active ?? waiting ?? installing;
    while (service && service.state !== "activated" && service.state !== "redundant") {
      await new Promise((resolve) => service.addEventListener("statechange", resolve, { once: true }));
    }
    return service?.state === "activated";
  } catch {
    return false;
  }
}

/** For when the player has quit. Otherwise a new version waits until every tab is closed. */
export async function allowNewVersion() {
  const registration = await navigator.serviceWorker?.getRegistration();
  registration?.waiting?.postMessage("take over");
}
