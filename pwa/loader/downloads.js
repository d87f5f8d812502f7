// Fetching the build's files, with progress, and with errors that say which file failed.

import { urlOf } from "./build.js";

export class DownloadError extends Error {}

/** Wait for `work`, and blame its failure on the download of `name`. */
export const downloading = (name, work) =>
  work.catch((error) => {
    throw new DownloadError(`${urlOf(name)}: ${error.message}`);
  });

async function request(name, onBytes) {
  const response = await fetch(urlOf(name));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Whoever reads the response itself reports a broken connection.
  if (onBytes) count(response.clone(), onBytes).catch(() => {});
  return response;
}

async function count(response, onBytes) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) onBytes(chunk.value.length);
}

export async function fetchPacks(names, onBytes) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await fetchPack(name, onBytes)])));
}

/** The build gzips these itself, because Pages compresses only the types that it knows. */
export function fetchPack(name, onBytes) {
  const unpack = async ({ body }) =>
    new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  return downloading(name, request(name, onBytes).then(unpack));
}

export function fetchWasm(name, onBytes) {
  // Streaming is faster and lets the browser keep the machine code, but needs the server to know the type.
  const compile = async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  return downloading(name, request(name, onBytes).then(compile));
}
