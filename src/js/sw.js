// @ts-check
// Keeps one whole version of the game for offline play. scripts/build fills in the version and the files.
const VERSION = "@version@";
/**
 * The text files themselves. Hosts add to, minify and re-wrap those, so a download of one could not be checked.
 * The browser keeps this script, so they need no place in the cache.
 * @type {Record<string, string>}
 */
const TEXTS = { /* @texts@ */ };
/** @type {Record<string, string>} The SHA-256 of each other file. */
const HASHES = { /* @hashes@ */ };

/** @type {Record<string, string>} */
const TEXT_TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  svg: "image/svg+xml",
  txt: "text/plain",
  webmanifest: "application/manifest+json",
};
const RETRY_DELAYS_MS = [500, 1500, 4000];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `qwirkle-rummy ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + VERSION;

/** @param {string} name */
function textFile(name) {
  const type = TEXT_TYPES[name.slice(name.lastIndexOf(".") + 1)];
  return new Response(TEXTS[name], { headers: { "Content-Type": `${type}; charset=utf-8` } });
}

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} name
 * @returns {Promise<Response>} The file, if it belongs to this version.
 */
async function download(name) {
  const response = await fetch(name, { cache: "reload" });
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.arrayBuffer();
  // Hosts recompress pictures, and no code depends on an icon's bytes.
  const isIcon = response.ok && name.startsWith("icon") && type.startsWith("image/");
  if (!isIcon && (await sha256(body)) !== HASHES[name]) throw new Error(`${name} is not part of version ${VERSION}`);
  return new Response(body, { headers: { "Content-Type": type } });
}

/** @param {string} name */
async function downloadWithRetries(name) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await download(name);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return download(name);
}

/** All or nothing: nothing is stored until every file has arrived. */
async function install() {
  const names = Object.keys(HASHES);
  const responses = await Promise.all(names.map(downloadWithRetries));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Fills the cache again, once however many files are missed. If that fails, the next miss tries again. */
function refill() {
  refilling ??= install().catch(() => {}).finally(() => (refilling = undefined));
  return refilling;
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} name */
const cached = (name) => caches.match(name, { cacheName: CACHE });

/**
 * @param {string} name
 * @returns {Promise<Response | undefined>} The page itself only if all that it needs is there.
 */
async function storedFile(name) {
  if (!Object.hasOwn(TEXTS, name)) return cached(name);
  const needed = name === "index.html" ? await Promise.all(Object.keys(HASHES).map(cached)) : [];
  return needed.every(Boolean) ? textFile(name) : undefined;
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answer(event, name) {
  const stored = await storedFile(name);
  if (stored) return stored;
  // Something has cleared the cache. The server may have a newer version by now, so the whole page comes from there.
  event.waitUntil(refill());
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
  const isOurs = address.startsWith(SCOPE) && (Object.hasOwn(TEXTS, name) || Object.hasOwn(HASHES, name));
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(event, name));
});
