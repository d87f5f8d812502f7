"""Imports from packs. Python runs this as it starts, ahead of Pyodide's own modules, on the page and in the worker.

A pack is a marshalled dict of files by path, with each module as bytecode. Nearly all of Pyodide's start is spent
importing, and zipimport would parse a directory in Python, then open the zip and unmarshal twice for each module.

docs/offline.md lists each patch that is made here, and says when it can go.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any
else:
    ModuleType = type(sys)

FOLDER = "/lib/packs/"
# Modules appear to lie in the standard zip, which has only what Python needs to get this far.
ROOT = next(path for path in sys.path if path.endswith(".zip")) + "/"

PYC_HEADER = 16
CALLED = object()
"""In `defer`, stands for a function that imports the real module only when it is called."""

files: dict[str, bytes] = {}


def read_packs() -> None:
    """Take in the packs that have arrived."""
    for name in sorted(os.listdir(FOLDER)):
        with open(FOLDER + name, "rb") as pack:
            files.update(marshal.loads(pack.read()))
        os.remove(FOLDER + name)


class PackImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        file = _module_file(name)
        if file is None:
            return None
        spec = ModuleSpec(name, self, origin=ROOT + file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [ROOT + file.rpartition("/")[0]]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.get_data(str(module.__file__))[PYC_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        try:
            return files[path.removeprefix(ROOT)]
        except KeyError:
            raise FileNotFoundError(f"{path} is in no pack that has arrived") from None

    def get_source(self, name: str) -> str | None:
        """Only a development build has sources, for its tracebacks."""
        source = files.get((_module_file(name) or "").removesuffix("c"))
        return source.decode() if source else None


def _module_file(name: str) -> str | None:
    stem = name.replace(".", "/")
    for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
        if file in files:
            return file
    return None


def defer(name: str, **known: object) -> None:
    """Put off importing a module until an attribute other than the `known` ones is read."""

    def look_up(attribute: str) -> "Any":
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        __import__(name)
        return getattr(sys.modules[name], attribute)

    def forward(function: str) -> object:
        return lambda *args, **options: look_up(function)(*args, **options)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in).update({key: forward(key) if value is CALLED else value for key, value in known.items()})
    vars(stand_in)["__getattr__"] = look_up


def _ignore(*args: object, **options: object) -> None:
    """Pyodide teaches shutil to unpack wheels, and we install none."""


def started() -> None:
    """Switch garbage collection on. Objects made while starting live for ever, so the collector may skip them."""
    gc.freeze()
    gc.enable()


gc.disable()
read_packs()
sys.meta_path.insert(0, PackImporter())

# traceback, asyncio, Pyodide's package installer and PyScript's display() import these, for work that is rare here.
defer("_colorize")
defer("asyncio.sslproto")
defer("html", __path__=[ROOT + "html"])
defer("shutil", register_archive_format=_ignore, register_unpack_format=_ignore, _unpack_zipfile=CALLED)
defer("ssl")
defer("subprocess", PIPE=-1, STDOUT=-2, DEVNULL=-3)
defer("tempfile", NamedTemporaryFile=CALLED)
defer("zipfile", __path__=[ROOT + "zipfile"], ZipFile=CALLED)
