"""Build steps that run in the pinned Pyodide, under Node."""

import io
import json
import subprocess
import tempfile
import zipfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from tools.site import cache
from tools.site.paths import PWA, PYODIDE, PYSCRIPT, BuildError

INSIDE = Path(__file__).parent / "inside"
SITECUSTOMIZE = PWA / "sitecustomize.py"
STOCK_STDLIB = PYODIDE / "python_stdlib.zip"


def command(script: Path, boot: bytes, packs: Sequence[bytes], folder: Path, *more_folders: Path) -> list[str]:
    """How to run `script` in `folder`, in a Python that starts from the zip `boot` and imports from `packs`."""
    library = folder / "library"
    (library / "packs").mkdir(parents=True)
    (library / "python_stdlib.zip").write_bytes(boot)
    for number, pack in enumerate(packs):
        (library / "packs" / str(number)).write_bytes(pack)
    return ["node", *map(str, (INSIDE / "run.mjs", PYODIDE, library, script, folder, *more_folders))]


def whole_library() -> bytes:
    """The stock standard library, started as ours is."""
    buffer = io.BytesIO(STOCK_STDLIB.read_bytes())
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.writestr(SITECUSTOMIZE.name, SITECUSTOMIZE.read_bytes())
    return buffer.getvalue()


def survey(*names: Collection[str]) -> tuple[list[str], list[str]]:
    """The standard library's files that are needed at once, and those that may be needed later.

    The names are those that PyScript imports, those that the first screen does, and the others.
    """
    script = INSIDE / "survey.py"
    request = json.dumps([sorted(group) for group in names])

    def ask() -> bytes:
        with tempfile.TemporaryDirectory() as name:
            Path(name, "request.json").write_text(request)
            _run(command(script, whole_library(), [], Path(name)))
            return Path(name, "answer.json").read_bytes()

    first, rest = json.loads(cache.remember(ask, script.read_bytes(), SITECUSTOMIZE.read_bytes(), request))
    return first, rest


def compile_files(sources: Mapping[str, bytes], boot: bytes = b"", *packs: bytes) -> dict[str, bytes]:
    """Each source as bytecode, by its new path. Our own `boot` and `packs` start Pyodide in a third of the time."""
    script = INSIDE / "compile_files.py"
    recipe = script.read_bytes() + (INSIDE / "run.mjs").read_bytes()
    places = {path: cache.place(recipe, path, source) for path, source in sources.items()}
    missing = [path for path in sources if not places[path].exists()]
    if missing:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "request.json").write_text(json.dumps(missing))
            for number, path in enumerate(missing):
                (folder / f"{number}.py").write_bytes(sources[path])
            _run(command(script, boot or whole_library(), packs, folder))
            for number, path in enumerate(missing):
                cache.store(places[path], (folder / f"{number}.pyc").read_bytes())
    return {f"{path}c": place.read_bytes() for path, place in places.items()}


def pyscript_sources() -> dict[str, bytes]:
    """PyScript's Python package, which its npm package holds as a JavaScript object."""
    module = PYSCRIPT / "src" / "stdlib" / "pyscript.js"
    script = f"console.log(JSON.stringify((await import({json.dumps(module.as_uri())})).default.pyscript))"
    text = cache.remember(lambda: _run(["node", "--input-type=module", "-e", script]), module.read_bytes())
    return {f"pyscript/{name}": source.encode() for name, source in json.loads(text).items()}


def _run(arguments: list[str]) -> bytes:
    done = subprocess.run(arguments, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(done.stderr.decode().strip())
    return done.stdout
