"""Writes weights in the form that diarygames.search.lanes reads."""

import numpy as np


def packed(rows: np.ndarray, one: int) -> bytes:
    """Each row as a multiplier and a byte a weight, in a fixed point where 1.0 is `one`."""
    scaled = np.atleast_2d(rows) * one
    multipliers = np.maximum(1, np.ceil(np.abs(scaled).max(axis=1, keepdims=True) / 127))
    return np.hstack([multipliers, np.round(scaled / multipliers) + 128]).astype(np.uint8).tobytes()


def unpacked(data: bytes, lanes: int, one: int) -> np.ndarray:
    rows = np.frombuffer(data, np.uint8).reshape(-1, lanes + 1).astype(np.float32)
    return rows[:, :1] * (rows[:, 1:] - 128) / one
