"""Results of slow build steps, kept under the hash of their inputs."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from tools.site.paths import CACHE, PYODIDE

_PYODIDE_VERSION = (PYODIDE / "package.json").read_bytes()


def place(*inputs: str | bytes) -> Path:
    digest = hashlib.sha256(_PYODIDE_VERSION)
    for part in inputs:
        digest.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return CACHE / digest.hexdigest()[:32]


def store(path: Path, content: bytes) -> None:
    """Write all at once, because another build may be reading."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def remember(make: Callable[[], bytes], *inputs: str | bytes) -> bytes:
    path = place(*inputs)
    if not path.exists():
        store(path, make())
    return path.read_bytes()
