"""The small networks that rate a switch, trained by tools/training/counterpoint.py.

Each has one hidden layer of 72 ReLU units, held as the lanes of an int. The units are divided equally among the mover's
rivals. The sum of a rival's even units, less its odd ones, predicts the points that this rival will gain on the seat
that just moved. A team counts as one seat.
"""

from __future__ import annotations

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from diarygames.games.counterpoint.ai.features import FeatureExtractor
from diarygames.games.counterpoint.ai.patterns import FEATURES
from diarygames.search.lanes import in_every_lane, read_rows

LANES = 72
ONE_POINT = 128
"""The weights are in fixed point, and this stands for one point."""
NETWORK_BYTES = FEATURES * (LANES + 1)

_SIGNS = in_every_lane(1 << 15, LANES, 16)
_ODD_LANES = in_every_lane(0xFFFF << 16, LANES // 2, 32)


class NetworkKind(NamedTuple):
    """What a network was trained for."""

    sides: int
    diagonals: bool | None
    """None for games both with and without them."""
    against_careful: bool = False
    """Trained against careful rivals, for opponent_model.py, instead of by self-play."""


NETWORKS = (
    NetworkKind(2, False),
    NetworkKind(2, True),
    NetworkKind(3, None),
    NetworkKind(4, None),
    NetworkKind(3, None, True),
    NetworkKind(4, None, True),
)
"""In the order of the weights file."""


class Network:
    def __init__(self, weights: bytes, sides: int, diagonals: bool) -> None:
        self.extractor = FeatureExtractor(read_rows(weights, LANES, 16), diagonals, sides)
        width = 16 * LANES // (sides - 1)
        self.shares = [(1 << width) - 1 << width * rival for rival in range(sides - 1)]

    def predict(self, vectors: list[int]) -> list[list[int]]:
        """For each rival in turn order, and each vector, the predicted gain in fixed point."""
        # Apply the ReLU, and flip the odd lanes' bits. Modulo 0xFFFF, an int is the sum of its 16-bit lanes, and a
        # flipped lane counts as negative.
        lanes = [
            (raised := vector + _SIGNS) & ((positive := raised & _SIGNS) - (positive >> 15)) ^ _ODD_LANES
            for vector in vectors
        ]
        return [[((each & share) % 0xFFFF + 0x7FFF) % 0xFFFF - 0x7FFF for each in lanes] for share in self.shares]


@cache
def network_for(sides: int, diagonals: bool, against_careful: bool = False) -> Network:
    number = NETWORKS.index(NetworkKind(sides, diagonals if sides == 2 else None, against_careful))
    return Network(
        (get_data(__package__, "weights.bin") or b"")[number * NETWORK_BYTES :][:NETWORK_BYTES], sides, diagonals
    )
