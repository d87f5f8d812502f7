"""JavaScript and CSS, joined and minified by esbuild."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from tools.site.paths import NODE_MODULES, BuildError

# The loader must parse in browsers too old for the games, to tell them so.
OLD_BROWSERS = ["--format=iife", "--target=es2017", "--supported:dynamic-import=true"]
MODULE = ["--format=esm", "--target=es2022"]
SCRIPT = ["--format=iife", "--target=es2022"]


def script(path: Path, options: list[str], **constants: object) -> bytes:
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    return _esbuild([str(path), "--bundle", *options, *defines])


def stylesheet(path: Path) -> tuple[bytes, dict[str, bytes]]:
    """A stylesheet with all that it imports, and the fonts that it names, each with its hash in its name."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--target=safari16.4,chrome112,firefox115", "--loader:.woff2=file", f"--outdir={folder}"]
        _esbuild([str(path), "--bundle", *options])
        files = {file.name: file.read_bytes() for file in Path(folder).iterdir()}
    return files.pop(path.name), files


def _esbuild(arguments: list[str]) -> bytes:
    command = [str(NODE_MODULES / ".bin" / "esbuild"), "--minify", "--charset=utf8", "--log-level=error", *arguments]
    done = subprocess.run(command, env=os.environ | {"NODE_PATH": str(NODE_MODULES)}, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(done.stderr.decode().strip())
    return done.stdout
