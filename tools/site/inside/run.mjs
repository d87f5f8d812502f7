// Runs a Python script in the pinned Pyodide: node run.mjs PYODIDE_DIR LIBRARY SCRIPT FOLDER...
// LIBRARY is a folder with the zip that Python boots from, python_stdlib.zip, and any packs in packs/.
// The script sees each folder at its own path, with the first as its working directory. It sets `status` to fail.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [indexURL, library, script, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const pyodide = await loadPyodide({
  indexURL,
  stdLibURL: `${library}/python_stdlib.zip`,
  // The seed makes compiled files the same from one build to the next. They keep line numbers, but not columns.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit(FS) {
    FS.mkdirTree("/lib/packs");
    for (const name of readdirSync(`${library}/packs`)) {
      FS.writeFile(`/lib/packs/${name}`, readFileSync(`${library}/packs/${name}`));
    }
  },
});
for (const folder of folders) pyodide.mountNodeFS(folder, folder);
pyodide.FS.chdir(folders[0]);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
  process.exit(pyodide.globals.get("status") ?? 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
