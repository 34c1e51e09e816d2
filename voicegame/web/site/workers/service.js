// Keeps one whole version of the site on the device. The build puts its list of files above this.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const PREFIX = `voicegame ${scope} `;
const CACHE = PREFIX + BUILD.version;

/** If any file is missing or is of another version, this version is not used. */
async function install() {
  const files = Object.entries(BUILD.files);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    for (const page of pages) if (page.url.startsWith(scope)) page.postMessage(received / total);
  };
  const responses = await Promise.all(files.map(([name]) => download(name, count)));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(([name], place) => cache.put(name, responses[place])));
  } catch (error) {
    await caches.delete(CACHE); // Half a version would take the room that saves need.
    throw error;
  }
}

/**
 * The browser's own copy saves fetching what has not changed. But a server may vouch for a wrong
 * one, since it goes by the date, so a second try does without it.
 * @param {string} name @param {(bytes: number) => void} count
 */
function download(name, count = () => {}) {
  return fetchChecked(name, "no-cache", count).catch(() => fetchChecked(name, "reload", () => {}));
}

/** @param {string} name @param {RequestCache} cache @param {(bytes: number) => void} count */
async function fetchChecked(name, cache, count) {
  const { type, sha256 } = BUILD.files[name];
  const { body } = await fetch(name, { cache });
  const counter = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const data = await new Response(body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${name} is not of this version`);
  return new Response(data, { headers: { "Content-Type": type } });
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await service.clients.claim();
}

/** Another site on this host may have emptied the cache. @param {string} name */
async function answer(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  try {
    const response = await download(name);
    await cache.put(name, response.clone()).catch(() => {});
    return response;
  } catch {
    return fetch(name);
  }
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", () => service.skipWaiting());
service.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(BUILD.files, name)) event.respondWith(answer(name));
});
