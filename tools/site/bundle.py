"""JavaScript and CSS, joined and minified by esbuild."""

import json
import subprocess
from pathlib import Path

from tools.site.paths import NODE_MODULES, BuildError

# The loader must parse in browsers too old for the games, to tell them so.
OLD_BROWSERS = ["--format=iife", "--target=es2017", "--supported:dynamic-import=true"]
MODULE = ["--format=esm", "--target=es2022"]
SCRIPT = ["--format=iife", "--target=es2022"]


def script(path: Path, options: list[str], **constants: object) -> bytes:
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    return _esbuild([str(path), "--bundle", *options, *defines])


def stylesheet(text: str) -> bytes:
    return _esbuild(["--loader=css", "--target=safari16.4,chrome112,firefox115"], text.encode())


def _esbuild(arguments: list[str], text: bytes = b"") -> bytes:
    command = [str(NODE_MODULES / ".bin" / "esbuild"), "--minify", "--charset=utf8", "--log-level=error", *arguments]
    done = subprocess.run(command, input=text, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(done.stderr.decode().strip())
    return done.stdout
