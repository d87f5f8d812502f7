// Pyodide as this site runs it, on the page (PyScript imports this module) and in the worker.

// Pyodide 314.0.7 can crash with JSPI (pyodide#6464), and looks for it while its modules load.
for (const name of ["Suspending", "promising", "Suspender"]) delete WebAssembly[name];

const STDLIB = "/lib/python314.zip";
const APP = "/lib/app.zip";

let started;

/** What PyScript calls. By then the loader has called `start`. */
export const loadPyodide = () => started;

/** Start Python from promises of the compiled wasm and of the two zips' bytes. */
export function start(parts) {
  started = boot(parts);
  return started;
}

async function boot({ base, wasm, stdlib, app, touchPoints }) {
  // Pyodide knows an iPad by this value, which a worker lacks.
  if (navigator.maxTouchPoints === undefined) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  }
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(`${base}pyodide.mjs`),
    import(`${base}pyodide.asm.mjs`),
  ]);
  return new Promise((resolve, reject) => {
    const restore = lend(base, { wasm, stdlib }, reject);
    loadPyodide({
      indexURL: base,
      lockFileContents: LOCK_FILE,
      createPyodideModule: createModule,
      env: { PYTHONPATH: APP },
      fsInit: async (FS) => FS.writeFile(APP, await app.catch(reject), { canOwn: true }),
    })
      .then(resolve, reject)
      .finally(restore);
  }).then((pyodide) => {
    // PyScript writes its sources to the working directory, where they would win over the compiled ones.
    pyodide.pyimport("sys").path.remove("");
    return pyodide;
  });
}

// Pyodide has no option to take its wasm and library from memory, and only logs a failure to load them.
// So while it starts, the two calls that it makes for them are answered here.
function lend(base, { wasm, stdlib }, fail) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const never = (error) => new Promise(() => fail(error));
  const answers = {
    [`${base}pyodide.asm.wasm`]: { ok: true },
    [`${base}python_stdlib.zip`]: { ok: true, arrayBuffer: () => stdlib.catch(never) },
  };
  globalThis.fetch = async (url, options) => answers[url] ?? fetch(url, options);
  WebAssembly.instantiateStreaming = (_, imports) =>
    wasm.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) })).catch(never);
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

/** Each zip's second part ends in a directory of both parts, so appending it makes one larger zip. */
export function extend({ FS }, { stdlib, app }) {
  FS.writeFile(STDLIB, stdlib, { flags: "a" });
  FS.writeFile(APP, app, { flags: "a" });
}

/** Copies of the two zips, for the worker. */
export const zips = ({ FS }) => ({ stdlib: FS.readFile(STDLIB), app: FS.readFile(APP) });
