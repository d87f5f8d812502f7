"""Builds a game's self-play code in native/, for ctypes to call."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

FAST = ("-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math")


def build(game: str, flags: tuple[str, ...], **macros: int) -> ctypes.CDLL:
    source = Path(__file__).with_name("native") / game / "selfplay.c"
    flags = (*flags, *(f"-D{name}={value}" for name, value in macros.items()))
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cc", *flags, "-shared", "-fPIC", "-o", f"{folder}/selfplay.so", source, "-lm"], check=True)
        return ctypes.CDLL(f"{folder}/selfplay.so")


def constant(library: ctypes.CDLL, name: str) -> int:
    return ctypes.c_int.in_dll(library, name).value
