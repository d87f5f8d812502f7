// Pyodide as this site runs it, on the page (PyScript imports this module) and in the worker.
// docs/offline.md lists each patch that is made here, and says when it can go.

// Pyodide 314.0.7 can crash with JSPI (pyodide#6464), and looks for it while its modules load.
for (const name of ["Suspending", "promising", "Suspender"]) delete WebAssembly[name];

// pwa/sitecustomize.py reads the packs from this folder.
const PACKS = "/lib/packs";

let started;

/** What PyScript calls. By then the loader has called `start`. */
export const loadPyodide = () => started;

/** Start Python from promises of the compiled wasm, the zip that Python boots from, and the packs. */
export function start(parts) {
  started = boot(parts);
  return started;
}

async function boot({ base, wasm, zip, packs, touchPoints }) {
  // Pyodide recognises an iPad by this value, to avoid a crash there. A worker lacks the value.
  if (navigator.maxTouchPoints === undefined) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  }
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(`${base}pyodide.js`),
    import(`${base}pyodide.asm.js`),
  ]);
  return new Promise((resolve, reject) => {
    // Pyodide would only log a failed download. So Pyodide is left waiting, and our caller gets the error.
    const never = (error) => new Promise(() => reject(error));
    const restore = lend(base, { wasm, zip }, never);
    loadPyodide({
      indexURL: base,
      lockFileContents: LOCK_FILE,
      createPyodideModule: createModule,
      fsInit: async (FS) => {
        FS.mkdirTree(PACKS);
        addPacks({ FS }, await packs.catch(never));
      },
    })
      .then(resolve, reject)
      .finally(restore);
  }).then((pyodide) => {
    // PyScript writes its sources to the working directory, where they would win over the compiled ones.
    pyodide.pyimport("sys").path.remove("");
    return pyodide;
  });
}

// Pyodide has no option to take its wasm and library from memory,
// so while it starts, the two calls that it makes for them are answered here.
function lend(base, { wasm, zip }, never) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const answers = {
    [`${base}pyodide.asm.wasm`]: { ok: true },
    [`${base}python_stdlib.zip`]: { ok: true, arrayBuffer: () => zip.catch(never) },
  };
  globalThis.fetch = async (url, options) => answers[url] ?? fetch(url, options);
  WebAssembly.instantiateStreaming = (_, imports) =>
    wasm.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) })).catch(never);
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

export function addPacks({ FS }, packs) {
  for (const [name, bytes] of Object.entries(packs)) FS.writeFile(`${PACKS}/${name}`, bytes, { canOwn: true });
}
