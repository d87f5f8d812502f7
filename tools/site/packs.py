"""The Python that ships: the app and the standard library that it needs, compiled, each in two packs.

pwa/sitecustomize.py imports from them.
"""

import gzip
import io
import marshal
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.site import cache, imports, pyodide

# Found by name while running, where no import statement shows them.
CODECS = ["ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"]
CODECS += ["utf_32", "utf_32_be", "utf_32_le", "unicode_escape", "raw_unicode_escape"]
# What showing an error imports, and what PyScript runs ahead of main.py. Both come before the second part.
AT_ONCE = ["ast", "linecache", "pathlib", "tokenize", "traceback"]
# What Python imports from its standard zip before sitecustomize takes over.
BOOT = ["encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc", "sitecustomize.pyc"]
NOT_SHIPPED = (".html", ".pyc", ".md", ".typed")


def make(source: Path, *, with_sources: bool) -> dict[str, bytes]:
    """The gzipped packs for the package in the folder `source`. Sources make tracebacks show their lines."""
    files = package_files(source)
    modules = {path: content for path, content in files.items() if path.endswith(".py")}
    first = imports.closure(first_modules(modules), modules)

    boot, stdlib, stdlib_rest = _standard_library(modules, first)
    compiled = pyodide.compile_files(modules, boot, stdlib)
    shipped = compiled | (files if with_sources else {path: files[path] for path in files.keys() - modules})
    app, app_rest = _split(shipped, first | {f"{path}c" for path in first})
    parts = {"boot": boot, "stdlib": stdlib, "stdlibRest": stdlib_rest, "app": app, "appRest": app_rest}
    return {name: _gzip(part) for name, part in parts.items()}


def unpacked(site: Mapping[str, bytes], name: str) -> bytes:
    """One pack of a built site, as Python receives it."""
    return next(gzip.decompress(content) for path, content in site.items() if path.startswith(f"assets/{name}-"))


def package_files(source: Path) -> dict[str, bytes]:
    paths = (path for path in (source / "diarygames").rglob("*") if path.is_file() and not path.name.startswith("."))
    files = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths if path.suffix not in NOT_SHIPPED}
    # The terminal's front end would bring argparse and more with it.
    return {path: content for path, content in files.items() if "/cli/" not in path and "__main__" not in path}


def first_modules(modules: Mapping[str, bytes]) -> list[str]:
    """What the first screen needs."""
    return ["diarygames.web.app", "diarygames.web.platform.uncaught"]


def _split(files: Mapping[str, bytes], first: set[str]) -> tuple[bytes, bytes]:
    def pack(paths: set[str]) -> bytes:
        # Every Python reads version 2, and it writes equal values as equal bytes.
        return marshal.dumps({path: files[path] for path in sorted(paths)}, 2)

    return pack(files.keys() & first), pack(files.keys() - first)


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


def _gzip(content: bytes) -> bytes:
    return cache.remember(lambda: gzip.compress(content, mtime=0), "gzip", content)
