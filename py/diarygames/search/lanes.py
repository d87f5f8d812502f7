"""Vectors of small whole numbers, each held as the lanes of one int, as in a SIMD register.

One addition of two ints then adds two whole vectors, which makes the networks fast enough in pure Python.
"""

from diarygames.search.memo import Memo


def in_every_lane(value: int, lanes: int, bits: int) -> int:
    return ((1 << lanes * bits) - 1) // ((1 << bits) - 1) * value


def read_rows(data: bytes, lanes: int, bits: int) -> Memo[int, int]:
    """The rows of a weights file, by number. A row is stored as a multiplier, then each weight plus 128."""
    offset = in_every_lane(128, lanes, bits)

    def row(number: int) -> int:
        start = number * (lanes + 1)
        spaced = bytearray(lanes * bits // 8)
        spaced[:: bits // 8] = data[start + 1 : start + 1 + lanes]
        return (int.from_bytes(spaced, "little") - offset) * data[start]

    return Memo(row)


def relu(vector: int, signs: int) -> int:
    """The vector with its negative 16-bit lanes set to zero. `signs` is the top bit of every lane."""
    vector += signs
    positive = vector & signs
    return vector & (positive - (positive >> 15))
