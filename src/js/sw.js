// @ts-check
// Keeps one whole version of the game for offline play. scripts/build fills in the version and the files.
const VERSION = "@version@";
/** @type {Record<string, string>} Each file's SHA-256. */
const FILES = { /* @files@ */ };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `qwirkle-rummy ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + VERSION;

/**
 * @param {string} name
 * @returns {Promise<Response>} The file, if it is the very one that this version was built with.
 */
async function download(name) {
  const response = await fetch(name, { cache: "reload" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== FILES[name]) throw new Error(`${name} is not part of version ${VERSION}`);
  // A new response, because one that was redirected cannot answer a navigation.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** All or nothing: nothing is stored until every file has arrived. */
async function install() {
  const names = Object.keys(FILES);
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answer(name) {
  const stored = await caches.match(name, { cacheName: CACHE });
  if (stored) return stored;
  // Something has cleared the cache, so fill it again for the next time.
  install().catch(() => {});
  return fetch(name === "index.html" ? SCOPE : name);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const name = address.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(FILES, name)) {
    event.respondWith(answer(name));
  }
});
