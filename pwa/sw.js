// The service worker keeps one whole build. The build defines BUILD: its id, and each file's SHA-256 by its path.
// Of the files in BUILD.languages it keeps only those of languages that this device has used.
// An xz file is kept decoded, so that later visits need not decode it, and its SHA-256 is that of the decoded bytes.
//
// Every file but the page, the manifest and the licences has its content's hash in its path. So a page can only
// ever get files of its own build, from whichever of our caches holds them.

import { decode } from "./xz.js";

const SCOPE = new URL(registration.scope);
// All of an owner's Pages sites share an origin, and may include another copy of this one.
const PREFIX = `diarygames:${SCOPE.pathname}:`;
const CACHE = PREFIX + BUILD.id;

const urlOf = (path) => new URL(path, SCOPE).href;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// If a file cannot be had, the browser keeps the old service worker. The files that did arrive wait for the next try.
addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(skipWaiting());
  if (event.data.type === "check") event.waitUntil(check(event.data, event.ports[0]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(SCOPE.href)) return;
  const path = url.pathname.slice(SCOPE.pathname.length) || "index.html";
  if (path === "index.html" && BUILD.fresh) {
    // Under `./build.sh serve`, a reload shows the latest edit.
    event.respondWith(fetch(request).catch(() => answer(path, request)));
  } else if (path in BUILD.files || path.startsWith("assets/")) {
    event.respondWith(answer(path, request));
  }
});

async function answer(path, request) {
  const kept = caches.match(urlOf(path), path in BUILD.files ? { cacheName: CACHE, ignoreVary: true } : {});
  return (await kept.catch(() => null)) ?? fetch(request);
}

const filling = new Map();

/** Complete this build's cache, with a language if one is given. Rejects if any file cannot be had with the right hash. */
function fill(language) {
  if (!filling.has(language)) {
    // One waits for the others, so that no file is downloaded twice.
    const done = Promise.allSettled(filling.values()).then(() => addMissing(language));
    filling.set(language, done.finally(() => filling.delete(language)));
  }
  return filling.get(language);
}

/** The files of the languages that no page has asked for, in this build or an earlier one. */
async function ofUnusedLanguages(language) {
  const unused = [];
  for (const [tag, files] of Object.entries(BUILD.languages)) {
    // A language's manifest has the same path in every build.
    if (tag !== language && !(await caches.match(urlOf(files.manifest)))) unused.push(...Object.values(files));
  }
  return unused;
}

async function addMissing(language) {
  const [cache, unused] = await Promise.all([caches.open(CACHE), ofUnusedLanguages(language)]);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(BUILD.files).filter((path) => !held.has(urlOf(path)) && !unused.includes(path));
  const results = await Promise.allSettled(missing.map(async (path) => cache.put(urlOf(path), await obtain(path))));
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

/** The file from the nearest place that has it right: an earlier build, the browser's cache, or the server. */
async function obtain(path) {
  const url = urlOf(path);
  // The page was loaded, and so cached by the browser, under the folder's address.
  const address = path === "index.html" ? SCOPE.href : url;
  const sources = [
    ...(await ourCaches()).map((cacheName) => () => caches.match(url, { cacheName, ignoreVary: true })),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const copy = await toKeep(path, response);
    if ((await sha256(copy.clone())) === BUILD.files[path]) return copy;
  }
  throw new Error(`${path} is missing, or is not this build's`);
}

/** The response as the cache holds it. The loader knows a decoded file by its header. */
async function toKeep(path, response) {
  let body = await response.arrayBuffer();
  if (!path.endsWith(".xz")) {
    return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  }
  if (!response.headers.has("X-Decoded")) {
    // A damaged file becomes an empty one, which fails the check of its hash.
    body = await new Response(decode(new Response(body).body)).arrayBuffer().catch(() => "");
  }
  const type = path.endsWith(".wasm.xz") ? "application/wasm" : "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type, "X-Decoded": "xz" } });
}

async function sha256(response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Tell a page which build this is and whether it is whole, after mending what the browser has evicted. */
async function check({ page, language }, port) {
  const whole = await fill(language).then(
    () => true,
    () => false,
  );
  if (whole && page === BUILD.id) await dropOtherBuilds();
  port.postMessage({ id: BUILD.id, whole });
}

async function dropOtherBuilds() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const windows = await clients.matchAll({ includeUncontrolled: true });
  // Another tab may still be running an earlier build, and a later build may be on its way.
  if (windows.filter(({ url }) => url.startsWith(SCOPE.href)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
