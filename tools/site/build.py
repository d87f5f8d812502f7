"""Builds the site: `./build.sh [build] [--out FOLDER]`."""

import argparse
import hashlib
import json
import os
import shutil
import sys
import tomllib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from jinja2.utils import htmlsafe_json_dumps

from tools.messages import extract, markup
from tools.site import bundle, licences, packs, xz
from tools.site.paths import PWA, PYODIDE, PYSCRIPT, ROOT, BuildError

if TYPE_CHECKING:
    from tools.site.languages import Translation

PREVIEW = "preview.png"
BUILD_MARK = "the-settings-of-this-build"
RETRY_SCRIPT = "document.currentScript.parentNode.onsubmit=function(){location.reload();return false}"


class Site:
    """The files of one build. All but a few have their content's hash in their path."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._hashes_before_xz: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        path = f"assets/{stem}-{_sha256(content)[:10]}.{suffix}"
        self.files[path] = content
        return path

    def add_folder(self, name: str, sources: list[Path]) -> dict[str, str]:
        """Add files that refer to each other by name. The hash goes in their folder's name instead."""
        # Many servers do not know that .mjs is JavaScript, and browsers refuse a module of any other type.
        contents = {source.name.replace(".mjs", ".js"): source.read_bytes() for source in sources}
        folder = f"assets/{name}-{_sha256(b''.join(contents.values()))[:10]}"
        self.files |= {f"{folder}/{name}": content for name, content in contents.items()}
        return {name: f"{folder}/{name}" for name in contents}

    def compress(self, path: str, *, quickly: bool = False) -> str:
        """Replace a file with its xz form, and return the new path."""
        content, compressed_path = self.files.pop(path), f"{path}.xz"
        self.files[compressed_path] = xz.compress(content, quickly=quickly)
        self._hashes_before_xz[compressed_path] = _sha256(content)
        return compressed_path

    def hashes(self) -> dict[str, str]:
        """The SHA-256 of each file as the offline copy holds it, which for an xz file is decoded."""
        return {path: _sha256(content) for path, content in sorted(self.files.items())} | self._hashes_before_xz


def build(
    *, source: Path = ROOT / "py", development: bool = False, translations: "Sequence[Translation] | None" = None
) -> dict[str, bytes]:
    """Every file of the site, by its path. Its languages are English and `translations`, or those in locale/."""
    site = Site()
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    files, modules = _add_runtime(site, ROOT / config.pop("interpreter"))
    for name, pack in packs.make(source, with_sources=development).items():
        files[name] = site.compress(site.add(f"{name}.pack", pack), quickly=development)
    scripts = {name: (source / f"{name}.py").read_text(encoding="utf-8") for name in ("main", "worker")}
    # These import the package, so they come after the packs, which report a syntax error better.
    from tools.site import languages, pages

    translations = languages.in_locale_folder() if translations is None else translations
    icons = {path.name: site.add(path.name, path.read_bytes()) for path in (PWA / "icons").glob("icon*")}
    site.files["manifest.webmanifest"] = json.dumps(_manifest(icons)).encode()
    site.files["licences.txt"] = licences.text().encode()
    head = {
        "loader": site.add("loader.js", bundle.script(PWA / "loader" / "index.js", bundle.OLD_BROWSERS)),
        "style": _add_stylesheet(site),
        "preloads": modules,
        "icon": icons["icon.svg"],
        "touch_icon": icons["icon-192.png"],
        "preview": urljoin(_site_url(), PREVIEW),
        "retry_script": RETRY_SCRIPT,
        "retry_hash": f"sha256-{b64encode(hashlib.sha256(RETRY_SCRIPT.encode()).digest()).decode()}",
    }
    first_sizes = {name: len(site.files[files[name]]) for name in ("wasm", "boot", "stdlib", "app")}
    settings = {"files": files, "firstSizes": first_sizes, "pyscript": config, "scripts": scripts}

    names = {each.tag: each.name for each in translations}
    page, units = markup.mark(pages.render_page(**head, languages=names, build=BUILD_MARK))
    looked_up = [found.key for found in extract.in_package(source)] if translations else []
    by_language = {
        each.tag: _add_language(site, each, languages.file_of(each, units, looked_up), icons) for each in translations
    }

    # The page contains the build's id, so the id is computed before the page is complete.
    inputs = [site.hashes(), page, settings, (PWA / "sw.js").read_text(encoding="utf-8"), development]
    about = {"id": _sha256(json.dumps(inputs).encode())[:10], "fresh": development}
    for_the_loader = htmlsafe_json_dumps(about | settings | {"languages": by_language}, sort_keys=True)
    site.files["index.html"] = page.replace(BUILD_MARK, for_the_loader).encode()
    for_the_copy = about | {"files": site.hashes(), "languages": by_language}
    site.files["sw.js"] = bundle.script(PWA / "sw.js", bundle.SCRIPT, BUILD=for_the_copy)
    # Only chat apps ask for this, so it is no part of the offline copy.
    return site.files | {PREVIEW: (PWA / PREVIEW).read_bytes()}


def write(files: Mapping[str, bytes], folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        if not (folder / "assets").is_dir() or not (folder / "sw.js").is_file():
            raise BuildError(f"{folder} holds something other than a build of this site, so it is left alone.")
        shutil.rmtree(folder)
    for path, content in sorted(files.items(), key=lambda item: item[0] != "sw.js"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _site_url() -> str:
    """Where the site will be published. A link's preview needs that, for the address of its picture."""
    url = os.environ.get("DIARYGAMES_URL", "")
    if url and not url.startswith(("https://", "http://")):
        raise BuildError(f"DIARYGAMES_URL must be the site's whole address, from https://, not {url!r}.")
    return url and f"{url.rstrip('/')}/"


def _add_runtime(site: Site, interpreter: Path) -> tuple[dict[str, str], list[str]]:
    """Returns the files that the loader asks for by name, and the modules that the page preloads."""
    pyodide = site.add_folder("pyodide", [PYODIDE / f"pyodide.{end}" for end in ("mjs", "asm.mjs", "asm.wasm")])
    # PyScript imports its error plugin even to switch it off.
    chunks = [path for pattern in ("core.js", "core-*.js", "error-*.js") for path in (PYSCRIPT / "dist").glob(pattern)]
    pyscript = site.add_folder("pyscript", chunks)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {
        "wasm": site.compress(pyodide["pyodide.asm.wasm"]),
        "pyodide": pyodide["pyodide.js"],
        "emscripten": pyodide["pyodide.asm.js"],
        "pyscript": pyscript["core.js"],
        "errorPlugin": next(path for name, path in pyscript.items() if name.startswith("error-")),
        "interpreter": site.add("interpreter.js", bundle.script(interpreter, bundle.MODULE, LOCK_FILE=lock)),
        "worker": site.add("worker.js", bundle.script(PWA / "worker.js", bundle.MODULE)),
        "xz": site.add("xz.js", bundle.script(PWA / "xz.js", bundle.MODULE)),
    }
    return files, [files["xz"], files["interpreter"], files["pyodide"], files["emscripten"], *pyscript.values()]


def _add_stylesheet(site: Site) -> str:
    sheet, fonts = bundle.stylesheet(ROOT / "css" / "index.css")
    site.files |= {f"assets/{name}": content for name, content in fonts.items()}
    return site.add("style.css", sheet)


def _manifest(icons: Mapping[str, str]) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((PWA / "manifest.webmanifest").read_bytes())
    return manifest | {"icons": [icon | {"src": icons[icon["src"]]} for icon in manifest["icons"]]}


def _add_language(site: Site, translation: "Translation", words: bytes, icons: Mapping[str, str]) -> dict[str, str]:
    """Returns the files that only a player of this language downloads."""
    manifest, path = _manifest(icons), f"manifest-{translation.tag}.webmanifest"
    texts = {key: translation.text(("", manifest[key])) for key in extract.MANIFEST_KEYS}
    site.files[path] = json.dumps(manifest | texts | {"lang": translation.tag}).encode()
    return {"words": site.add(f"words-{translation.tag}.json", words), "manifest": path}


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh build", description="Build the site.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to write (default: dist/)")
    parser.add_argument("--development", action="store_true", help="ship sources, and load the page afresh each time")
    options = parser.parse_args()
    try:
        files = build(development=options.development)
        write(files, options.out)
    except BuildError as error:
        sys.exit(f"The build failed: {error}")
    print(f"Wrote {len(files)} files to {options.out}")


if __name__ == "__main__":
    main()
