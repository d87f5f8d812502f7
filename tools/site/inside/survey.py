"""Runs in Pyodide. Finds the standard library's files that the modules named in request.json need.

"first" is what starting Python and importing the first names really loads. "rest" adds the other names, and all
that any of these files could import later from inside a function.
"""

import json
import sys

LIBRARY = next(path for path in sys.path if path.endswith(".zip")) + "/"

# Imported only by functions that a game never calls. One that the package itself imports ships all the same.
TOOLS = {
    "_pyrepl",
    "argparse",
    "doctest",
    "getopt",
    "optparse",
    "pdb",
    "pydoc",
    "rlcompleter",
    "tracemalloc",
    "unittest",
}
ARCHIVES = {"bz2", "compression", "gzip", "lzma", "tarfile", "zipfile"}
NETWORKS = {"asyncio.sslproto", "email", "http", "ssl", "urllib", "webbrowser", "xml"}
PROCESSES = {"asyncio.windows_events", "concurrent.interpreters", "ctypes", "multiprocessing", "subprocess"}
PACKAGING = {"importlib.metadata", "importlib.readers", "importlib.resources"}
FROZEN_UNDER_OTHER_NAMES = {"importlib._bootstrap", "importlib._bootstrap_external"}
NEVER = TOOLS | ARCHIVES | NETWORKS | PROCESSES | PACKAGING | FROZEN_UNDER_OTHER_NAMES


def load(names: list[str]) -> None:
    for name in names:
        try:  # noqa: SIM105 (contextlib would count as needed)
            __import__(name)
        except ImportError:
            pass  # A class or function, a module of the page's, or one for another platform.


def undefer(names: list[str]) -> list[str]:
    """Forget the stand-ins that sitecustomize.py made for these."""
    for name in names:
        if name in sys.modules and sys.modules[name].__spec__ is None:
            del sys.modules[name]
    return names


def loaded_files() -> set[str]:
    """Modules that are frozen into the interpreter need no file."""
    specs = (getattr(module, "__dict__", {}).get("__spec__") for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return {file.removeprefix(LIBRARY) for file in files if file.startswith(LIBRARY)}


def could_import(files: set[str]) -> set[str]:
    import ast
    from _imp import is_frozen
    from zipfile import ZipFile

    library = ZipFile(LIBRARY[:-1])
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
                if name[0] not in NEVER and ".".join(name[:2]) not in NEVER:
                    stems = ["/".join(name[: length + 1]) for length in range(len(name))]
                    waiting |= {stem + end for stem in stems for end in (".py", "/__init__.py")} & present - found
    return {file for file in found if not is_frozen(file.removesuffix(".py").replace("/", "."))}


with open("request.json") as request:
    pyscript_names, first_names, other_names = json.load(request)
load(pyscript_names + undefer(first_names))
first = loaded_files()
load(undefer(other_names))
rest = could_import(loaded_files()) - first
with open("answer.json", "w") as answer:
    json.dump([sorted(first), sorted(rest)], answer)
