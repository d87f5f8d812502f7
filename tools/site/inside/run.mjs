// Runs a Python script in the pinned Pyodide: node run.mjs PYODIDE_DIR STDLIB_ZIP SCRIPT FOLDER...
// The script sees each folder at its own path, with the first as its working directory. It sets `status` to fail.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, script, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
// A fixed hash seed makes the compiled files the same from one build to the next.
const pyodide = await loadPyodide({ indexURL, stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
for (const folder of folders) pyodide.mountNodeFS(folder, folder);
pyodide.FS.chdir(folders[0]);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
  process.exit(pyodide.globals.get("status") ?? 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
