"""Builds the C self-play code in native/ and gives it a Python face."""

import ctypes
import subprocess
import tempfile
from pathlib import Path

import numpy as np

LANES, SLOTS, MIXED, WIDE = 96, 18, 32, 64
FAST = ("-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math")


class Style(ctypes.Structure):
    """The search's settings, as in native/search.h."""

    _fields_ = (
        *((name, ctypes.c_float) for name in ("curiosity", "doubt", "caution")),
        ("positions", ctypes.c_int),
    )


def build(flags: tuple[str, ...] = FAST) -> ctypes.CDLL:
    source = Path(__file__).with_name("native") / "selfplay.c"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cc", *flags, "-shared", "-fPIC", "-o", f"{folder}/selfplay.so", source, "-lm"], check=True)
        library = ctypes.CDLL(f"{folder}/selfplay.so")
    library.self_play.restype = ctypes.c_long
    library.inspect.restype = ctypes.c_float
    return library


def constant(library: ctypes.CDLL, name: str) -> int:
    return ctypes.c_int.in_dll(library, name).value


def blank_network(features: int) -> np.ndarray:
    """Zeroed weights, aligned for vector instructions."""
    size = features * LANES + 2 * LANES * WIDE + 2 * MIXED
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size]


def layers(network: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Views of the first layer, the second, its bias and the last."""
    first, second, bias, last = np.split(network, [-2 * LANES * WIDE - 2 * MIXED, -2 * MIXED, -MIXED])
    return first.reshape(-1, LANES), second.reshape(2, LANES, WIDE), bias, last
