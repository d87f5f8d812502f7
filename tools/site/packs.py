"""The Python that ships: the app and the standard library that it needs, compiled, in packs by need.

    boot                   what Python imports before it can read a pack
    stdlib, app            what the first screen imports
    stdlibRest, appRest    all other modules, the lessons and the puzzles
    weights                the computer player's networks

pwa/sitecustomize.py imports from them.
"""

import io
import lzma
import marshal
import zipfile
from collections.abc import Mapping
from pathlib import Path

import qrcodegen

from tools.site import imports, pyodide

# Python looks these codecs up by name while running, so no import statement shows that they are needed.
CODECS = ["ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"]
CODECS += ["utf_32", "utf_32_be", "utf_32_le", "unicode_escape", "raw_unicode_escape"]
# What showing an error imports, and what PyScript runs ahead of main.py. Both are needed before the later packs.
AT_ONCE = ["_colorize", "ast", "linecache", "pathlib", "tokenize", "traceback"]
# What Python imports from its standard zip before sitecustomize takes over.
BOOT = ["encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc", "sitecustomize.pyc"]
# Home and the form may be the first screen, but are imported only when they are opened.
FIRST_MODULES = [f"diarygames.web.{name}" for name in ("app", "platform.uncaught", "screens.home", "screens.new_game")]
# These would bring argparse, xml and more with them.
NOT_ON_THE_PAGE = tuple(
    f"diarygames/{path}" for path in ("__main__", "cli/", "drawing/svg", "openspiel", "engine/matches")
)
LIBRARIES = {"qrcodegen.py": Path(qrcodegen.__file__)}
"""Python from other projects that the page imports."""
NOT_SHIPPED = (".html", ".pyc", ".md", ".typed")


def make(source: Path, *, with_sources: bool) -> dict[str, bytes]:
    """The packs for the package in the folder `source`. Sources make tracebacks show their lines."""
    files = package_files(source) | {name: path.read_bytes() for name, path in LIBRARIES.items()}
    modules = {path: content for path, content in files.items() if path.endswith(".py")}
    first = imports.closure(FIRST_MODULES, modules)

    boot, stdlib, stdlib_rest = _standard_library(modules, first)
    compiled = pyodide.compile_files(modules, boot, stdlib)
    shipped = compiled | (files if with_sources else {path: files[path] for path in files.keys() - modules})
    weights = _pack({path: shipped.pop(path) for path in files if path.endswith(".bin")})
    app, app_rest = _split(shipped, first | {f"{path}c" for path in first})
    first_packs = {"boot": boot, "stdlib": stdlib, "app": app}
    return first_packs | {"stdlibRest": stdlib_rest, "appRest": app_rest, "weights": weights}


def unpacked(site: Mapping[str, bytes], name: str) -> bytes:
    """One pack of a built site, as Python receives it."""
    return next(lzma.decompress(content) for path, content in site.items() if path.startswith(f"assets/{name}-"))


def package_files(source: Path) -> dict[str, bytes]:
    paths = (path for path in (source / "diarygames").rglob("*") if path.is_file() and not path.name.startswith("."))
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths if path.suffix not in NOT_SHIPPED}
    return {path: content for path, content in files.items() if not path.startswith(NOT_ON_THE_PAGE)}


def _pack(files: Mapping[str, bytes]) -> bytes:
    # Every Python reads version 2 of marshal, and that version writes equal values as equal bytes.
    return marshal.dumps(dict(sorted(files.items())), 2)


def _split(files: Mapping[str, bytes], first: set[str]) -> tuple[bytes, bytes]:
    early = {path: files[path] for path in files.keys() & first}
    return _pack(early), _pack({path: files[path] for path in files.keys() - first})


def _standard_library(modules: Mapping[str, bytes], first: set[str]) -> tuple[bytes, bytes, bytes]:
    pyscript = pyodide.pyscript_sources()
    with zipfile.ZipFile(pyodide.STOCK_STDLIB) as stock:
        known = {imports.module_name(path) for path in stock.namelist()}

        def needs(sources: Mapping[str, bytes]) -> set[str]:
            found = (imports.imported_by(path, source, in_functions=True) for path, source in sources.items())
            return known & set().union(*found)

        at_once = needs({path: modules[path] for path in first})
        at_once |= {*AT_ONCE, *(f"encodings.{codec}" for codec in CODECS)}
        early, late = pyodide.survey(needs(pyscript), at_once, needs(modules) - at_once)
        sources = pyscript | {path: stock.read(path) for path in early + late if path != "sitecustomize.py"}
    compiled = pyodide.compile_files(sources | {"sitecustomize.py": pyodide.SITECUSTOMIZE.read_bytes()})

    boot = io.BytesIO()
    with zipfile.ZipFile(boot, "w") as archive:
        for path in BOOT:
            archive.writestr(zipfile.ZipInfo(path), compiled.pop(path))
    return boot.getvalue(), *_split(compiled, {f"{path}c" for path in [*pyscript, *early]})
