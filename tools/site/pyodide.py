"""Build steps that run in the pinned Pyodide, under Node."""

import json
import subprocess
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from tools.site import cache
from tools.site.paths import PYODIDE, PYSCRIPT, BuildError

INSIDE = Path(__file__).parent / "inside"
STOCK_STDLIB = PYODIDE / "python_stdlib.zip"


def command(script: Path, stdlib: Path, *folders: Path) -> list[str]:
    return ["node", *map(str, (INSIDE / "run.mjs", PYODIDE, stdlib, script, *folders))]


def survey(first_names: Collection[str], other_names: Collection[str]) -> tuple[list[str], list[str]]:
    """The standard library's files that are needed at once, and those that may be needed later."""
    script = INSIDE / "survey.py"
    request = json.dumps([sorted(first_names), sorted(other_names)])

    def ask() -> bytes:
        with tempfile.TemporaryDirectory() as name:
            Path(name, "request.json").write_text(request)
            _run(command(script, STOCK_STDLIB, Path(name)))
            return Path(name, "answer.json").read_bytes()

    first, rest = json.loads(cache.remember(ask, script.read_bytes(), request))
    return first, rest


def compile_files(sources: Mapping[str, bytes], stdlib: bytes | None = None) -> dict[str, bytes]:
    """Each source as a .pyc, by its new path. A compiled `stdlib` starts Pyodide in a third of the time."""
    script = INSIDE / "compile_files.py"
    recipe = script.read_bytes()
    places = {path: cache.place(recipe, path, str(_optimize(path)), source) for path, source in sources.items()}
    missing = [path for path in sources if not places[path].exists()]
    if missing:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "request.json").write_text(json.dumps([(path, _optimize(path)) for path in missing]))
            (folder / "stdlib.zip").write_bytes(stdlib or STOCK_STDLIB.read_bytes())
            for number, path in enumerate(missing):
                (folder / f"{number}.py").write_bytes(sources[path])
            _run(command(script, folder / "stdlib.zip", folder))
            for number, path in enumerate(missing):
                cache.store(places[path], (folder / f"{number}.pyc").read_bytes())
    return {f"{path}c": place.read_bytes() for path, place in places.items()}


def pyscript_sources() -> dict[str, bytes]:
    """PyScript's Python package, which its npm package holds as a JavaScript object."""
    module = PYSCRIPT / "src" / "stdlib" / "pyscript.js"
    script = f"console.log(JSON.stringify((await import({json.dumps(module.as_uri())})).default.pyscript))"
    text = cache.remember(lambda: _run(["node", "--input-type=module", "-e", script]), module.read_bytes())
    return {f"pyscript/{name}": source.encode() for name, source in json.loads(text).items()}


def _optimize(path: str) -> int:
    """Docstrings are dropped, except Pyodide's own, which it reads as it starts."""
    return 0 if path.startswith(("pyodide/", "_pyodide/")) else 2


def _run(arguments: list[str]) -> bytes:
    done = subprocess.run(arguments, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(done.stderr.decode().strip())
    return done.stdout
