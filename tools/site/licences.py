"""licences.txt: what the site bundles, and on what terms."""

import json
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tools.site.packs import LIBRARIES
from tools.site.paths import NODE_MODULES, PWA, PYODIDE, PYSCRIPT, ROOT, BuildError

TEXTS = PWA / "licences"
PREFACE = "Diary Games is under the MIT licence. The software and typefaces that it runs on keep their own licences."


def text() -> str:
    """Each licence once, under the names of all that it covers."""
    covered: dict[str, list[str]] = {}
    for title, licence in _parts():
        covered.setdefault(licence.strip(), []).append(title)
    rule = "=" * 80
    sections = ("\n".join([rule, *titles, rule, "", licence]) for licence, titles in covered.items())
    # The byte-order mark tells a browser the encoding when the server does not.
    return "\ufeff" + "\n\n".join([PREFACE, *sections]) + "\n"


def _parts() -> list[tuple[str, str]]:
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    fonts = sorted((NODE_MODULES / "@fontsource").iterdir())
    return [
        ("Diary Games (MIT)", _read(ROOT / "LICENSE")),
        (f"{_title(PYODIDE)}\nIts source is at https://github.com/pyodide/pyodide", _read(TEXTS / "MPL-2.0.txt")),
        (f"Python {python}, with part of its standard library, compiled to bytecode", _read(TEXTS / "Python.txt")),
        ("Libraries within Pyodide", _read(TEXTS / "runtime.txt")),
        # Pyodide has copies of these two in its own source, so they are not among its dependencies.
        ("error-stack-parser and stackframe (MIT), within Pyodide", _read(TEXTS / "error-stack-parser.txt")),
        (f"qrcodegen {version('qrcodegen')} (MIT), by Project Nayuki", _opening_comment(LIBRARIES["qrcodegen.py"])),
        (_title(NODE_MODULES / "xz-decompress"), _read(TEXTS / "xz-decompress.txt")),
        *((_title(package), _licence(package)) for package in [PYSCRIPT, *_within_pyscript(), *fonts]),
    ]


@cache
def _within_pyscript() -> list[Path]:
    """The packages that PyScript's own build joined into the file that we ship, as its source map lists them."""
    (source_map,) = (PYSCRIPT / "dist").glob("core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return [NODE_MODULES / name for name in sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)))]


def _title(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    author = about.get("author")
    return f"{about['name']} {about['version']} ({about['license']})" + (f", by {author}" if author else "")


def _licence(package: Path) -> str:
    """The package's licence file. One that lacks it gets that of a package with the same author and licence."""
    terms = _title(package).partition("(")[2]
    for candidate in [package, *_within_pyscript()]:
        if _title(candidate).endswith(terms) and (file := next(candidate.glob("LICENSE*"), None)):
            return _read(file)
    raise BuildError(f"There is no licence text for {_title(package)}.")


def _opening_comment(path: Path) -> str:
    return re.sub(r"(?m)^# ?", "", _read(path).partition("\n\n")[0])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
