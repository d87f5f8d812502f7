"""The small networks that rate a switch, trained by tools/training/counterpoint.py.

The features add up to 72 lanes, which are rectified and shared out among the mover's rivals. The even lanes of
a rival's share, less the odd ones, foretell the points that this rival will gain on the seat that just moved.
A team counts as one seat.
"""

from __future__ import annotations

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from diarygames.games.counterpoint.ai.features import Eyes
from diarygames.games.counterpoint.ai.patterns import FEATURES
from diarygames.search.lanes import in_every_lane, read_rows

LANES = 72
ONE = 128
"""What stands for one point in the weights."""
SIZE = FEATURES * (LANES + 1)
"""The bytes of one network."""

_SIGNS = in_every_lane(1 << 15, LANES, 16)
_ODD_LANES = in_every_lane(0xFFFF << 16, LANES // 2, 32)


class Kind(NamedTuple):
    """What a network was trained for."""

    sides: int
    diagonals: bool | None
    """None for games both with and without them."""
    hopeful: bool = False
    """Against rivals who are only careful, and not against itself."""


NETWORKS = (Kind(2, False), Kind(2, True), Kind(3, None), Kind(4, None), Kind(3, None, True), Kind(4, None, True))
"""In the order of the weights file."""


class Network:
    def __init__(self, weights: bytes, sides: int, diagonals: bool) -> None:
        self.eyes = Eyes(read_rows(weights, LANES, 16), diagonals, sides)
        width = 16 * LANES // (sides - 1)
        self.shares = [(1 << width) - 1 << width * rival for rival in range(sides - 1)]

    def foretell(self, vectors: list[int]) -> list[list[int]]:
        """For each rival in turn order, and each vector, the gain in `ONE`ths of a point."""
        # Rectify; then modulo 0xFFFF the lanes simply add up, and a lane with its bits flipped counts as negative.
        lanes = [
            (raised := vector + _SIGNS) & ((positive := raised & _SIGNS) - (positive >> 15)) ^ _ODD_LANES
            for vector in vectors
        ]
        return [[((each & share) % 0xFFFF + 0x7FFF) % 0xFFFF - 0x7FFF for each in lanes] for share in self.shares]


@cache
def network_for(sides: int, diagonals: bool, hopeful: bool = False) -> Network:
    number = NETWORKS.index(Kind(sides, diagonals if sides == 2 else None, hopeful))
    return Network((get_data(__package__, "weights.bin") or b"")[number * SIZE :][:SIZE], sides, diagonals)
