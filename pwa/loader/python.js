// Starts PyScript on Pyodide, with every download under way at once, and serves the app as `_loader`.

import { build, urlOf } from "./build.js";
import { fetchPack, fetchPacks, fetchWasm, loadModule } from "./downloads.js";
import { savePicture, saveText } from "./files.js";
import { language } from "./language.js";
import { hideFailure, report, showFailure, showProgress } from "./notices.js";
import { takeUpdate } from "./offline.js";
import { painted } from "./screens.js";
import { ready, storage } from "./storage.js";
import { superviseWorker } from "./supervisor.js";

const LONGEST_RETRY_MS = 30000;

/** Why this browser cannot run the games, if it cannot. */
export function missingFeature() {
  if (location.protocol === "file:") return "file";
  if (typeof WebAssembly === "undefined") return "wasm";
  // Browsers with all three are Safari 16.4, Chrome 110, Firefox 115 and later: about what Pyodide needs.
  if (typeof DecompressionStream === "undefined" || !WebAssembly.Tag || !Array.prototype.toSorted) return "old";
  return null;
}

/** Resolves once the app is playable and the rest of its code has arrived. */
export async function startPython() {
  const playable = new Promise((resolve) => addEventListener("diarygames:playable", resolve));
  const total = Object.values(build.firstSizes).reduce((sum, size) => sum + size);
  let received = 0;
  const onBytes = (bytes) => showProgress((received += bytes) / total);
  showProgress(0);

  const parts = { zip: fetchPack("boot", onBytes), packs: fetchPacks(["stdlib", "app"], onBytes) };
  parts.wasm = fetchWasm("wasm", onBytes, Promise.all([parts.zip, parts.packs]).catch(() => {}));
  const settings = { base: new URL(".", urlOf("wasm")).href, touchPoints: navigator.maxTouchPoints };
  // Python's start holds the page's thread for most of a second, so the first screen is painted before it.
  const loaded = Promise.all([loadInterpreter(), painted()]);
  const [[interpreter], pyodide, { hooks }] = await Promise.all([
    loaded,
    loaded.then(([{ start }]) => start({ ...settings, ...parts })),
    loadPyScript(),
    ready(),
    ...Object.values(parts),
  ]);

  const arrived = {};
  const fetchLate = async (names) => {
    const packs = await fetchPatiently(names);
    interpreter.addPacks(pyodide, packs);
    Object.assign(arrived, packs);
  };
  // The names are those of diarygames/web/platform/packs.py.
  const late = { rest: ["stdlibRest", "appRest"], weights: ["weights"] };
  const arrivals = {};
  const arrival = (name) => (arrivals[name] = arrivals[name] || fetchLate(late[name]));
  const forWorker = async () => ({
    ...settings,
    packs: await parts.packs,
    catalog: language.catalog(),
    source: build.scripts.worker,
    interpreter: urlOf("interpreter"),
    wasm: await parts.wasm,
    zip: await parts.zip,
  });
  pyodide.registerJsModule("_loader", {
    arrival,
    language,
    reload: takeUpdate,
    report,
    storage,
    savePicture,
    saveText,
    worker: (onMessage, onLost) => superviseWorker(urlOf("worker"), forWorker, arrived, onMessage, onLost),
  });
  hooks.main.onReady.add(({ io }) => {
    io.stderr = report;
  });
  // PyScript makes this hook, for its own workers, with eval(), which our policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  const textContent = build.scripts.main;
  document.body.append(Object.assign(document.createElement("script"), { type: "py", textContent }));

  await playable;
  await Promise.all(Object.keys(late).map(arrival));
}

// The interpreter switches JSPI off, which must come before Pyodide's modules. Importing those here names a failure.
async function loadInterpreter() {
  const interpreter = await loadModule("interpreter");
  await Promise.all([loadModule("pyodide"), loadModule("emscripten")]);
  return interpreter;
}

// PyScript reads its settings from the page when it is imported, and runs a script when one is added.
function loadPyScript() {
  const textContent = JSON.stringify({ ...build.pyscript, interpreter: urlOf("interpreter") });
  // MicroPython is never run, but PyScript would fetch every plugin for it.
  for (const tag of ["py-config", "mpy-config"]) {
    document.head.append(Object.assign(document.createElement(tag), { textContent }));
  }
  doWithoutIndexedDB();
  const restore = watchOnlyTheBody();
  // PyScript would fetch its error plugin itself, but then a failure could not be told from a fault in the code.
  return loadModule("errorPlugin").then(() => loadModule("pyscript")).finally(restore);
}

// PyScript searches every change to the page for scripts and py-* attributes, which slows each move.
// Our one script is added straight to the body, so that is all that it gets to watch.
function watchOnlyTheBody() {
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (target, options) {
    observe.apply(this, target === document ? [document.body, { childList: true }] : [target, options]);
  };
  return () => (MutationObserver.prototype.observe = observe);
}

// PyScript opens IndexedDB for a package cache that we never use, and does not start if that fails.
// Those opens get an empty store instead, which also leaves nothing behind on the shared origin.
function doWithoutIndexedDB() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const isPyScript = (name) => String(name).startsWith("IDBMap/");
  try {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, ...rest) => (isPyScript(name) ? succeed(database) : open(name, ...rest));
  } catch (_) {
    Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });
  }
}

const failing = new Set();

async function fetchPatiently(names) {
  for (let wait = 1000; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      const packs = await fetchPacks(names);
      failing.delete(names);
      if (failing.size === 0) hideFailure("rest");
      return packs;
    } catch (error) {
      failing.add(names);
      showFailure("rest", error);
      await new Promise((resolve) => {
        setTimeout(resolve, wait);
        addEventListener("online", resolve, { once: true });
      });
    }
  }
}
