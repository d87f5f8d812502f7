"""Runs in Pyodide. Finds the standard library's files that the modules named in request.json need.

"first" is what starting Python and importing the first names really loads. "rest" adds the other names, and all
that any of these files could import later from inside a function.
"""

import json
import sys

LIBRARY = next(path for path in sys.path if path.endswith(".zip")) + "/"

# Tools, test runners, networks and archives: imported only by functions that a game never calls.
NEVER = {
    *("_pyrepl", "argparse", "bz2", "compression", "ctypes", "doctest", "email", "getopt", "gzip", "http", "lzma"),
    *("multiprocessing", "optparse", "pdb", "pydoc", "tarfile", "unittest", "webbrowser", "xml", "zipfile"),
}


def load(names: list[str]) -> None:
    for name in names:
        try:  # noqa: SIM105 (contextlib would count as needed)
            __import__(name)
        except ImportError:
            pass  # A class or function, a module of the page's, or one for another platform.


def loaded_files() -> set[str]:
    files = (getattr(module, "__dict__", {}).get("__file__") or "" for module in list(sys.modules.values()))
    return {file.removeprefix(LIBRARY) for file in files if file.startswith(LIBRARY)}


def could_import(files: set[str]) -> set[str]:
    import ast
    import zipfile

    library = zipfile.ZipFile(LIBRARY[:-1])
    present = set(library.namelist())
    found: set[str] = set()
    waiting = set(files)
    while waiting:
        found.add(file := waiting.pop())
        for node in ast.walk(ast.parse(library.read(file))):
            if isinstance(node, ast.Import):
                names = [alias.name.split(".") for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = file.split("/")[: -node.level] if node.level else []
                names = [base + (node.module.split(".") if node.module else []) + [alias.name] for alias in node.names]
            else:
                continue
            for name in names:
                if name[0] not in NEVER:
                    stems = ["/".join(name[: length + 1]) for length in range(len(name))]
                    waiting |= {stem + end for stem in stems for end in (".py", "/__init__.py")} & present - found
    return found


with open("request.json") as request:
    first_names, other_names = json.load(request)
load(first_names)
first = loaded_files()
load(other_names)
rest = could_import(loaded_files()) - first
with open("answer.json", "w") as answer:
    json.dump([sorted(first), sorted(rest)], answer)
