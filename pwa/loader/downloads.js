// Fetches the build's files, reports progress, and names the file that failed.
//
// The wasm and the packs come from the server as xz. From the offline copy they come already decoded (see pwa/sw.js).

import { build, urlOf } from "./build.js";

export class DownloadError extends Error {}

/** Wait for `work`, and blame its failure on the download of `name`. */
const downloading = (name, work) =>
  work.catch((error) => {
    throw error instanceof DownloadError ? error : new DownloadError(`${urlOf(name)}: ${error.message}`);
  });

export const loadModule = (name) => downloading(name, import(urlOf(name)));

const isDecoded = (response) => response.headers.has("X-Decoded");

async function request(name, onBytes) {
  const response = await fetch(urlOf(name));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  if (onBytes && isDecoded(response)) onBytes(build.firstSizes[name]);
  // A broken connection is reported by the code that reads the response itself, and not by the count.
  else if (onBytes) count(response.clone(), onBytes).catch(() => {});
  return response;
}

async function count(response, onBytes) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) onBytes(chunk.value.length);
}

/** Resolves to the bytes of each pack, by its name. */
export async function fetchPacks(names, onBytes) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await fetchPack(name, onBytes)])));
}

export function fetchPack(name, onBytes) {
  const read = async (response) => {
    if (isDecoded(response)) return response.arrayBuffer();
    // The whole pack arrives before it takes the decoder, so that one stalled pack holds up no other.
    const [{ decode }, bytes] = await Promise.all([loadModule("xz"), response.arrayBuffer()]);
    return new Response(decode(new Response(bytes).body)).arrayBuffer();
  };
  return downloading(name, request(name, onBytes).then(read)).then((bytes) => new Uint8Array(bytes));
}

/** The wasm is decoded and compiled while it arrives. That takes the decoder to the end, so it waits for `turn`. */
export function fetchWasm(name, onBytes, turn) {
  const compile = async (response) => {
    if (isDecoded(response)) return WebAssembly.compileStreaming(response);
    const [{ decode }] = await Promise.all([loadModule("xz"), turn]);
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(decode(response.body), { headers }));
  };
  return downloading(name, request(name, onBytes).then(compile));
}
