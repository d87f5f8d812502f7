"""Appraises an Enclosures position with a small network, trained by tools/training/enclosures.py.

Each open end's features add up to 96 lanes. The first 18 rate its slots directly. The rest are rectified and
mixed, into 18 more ratings and into 32 lanes that all ends share, which foretell how the lead will change.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import compress
from operator import itemgetter, mul
from pkgutil import get_data
from struct import Struct

from diarygames.core import Move
from diarygames.games.enclosures.ai.bitboard import SIGNS, Sheet
from diarygames.games.enclosures.ai.features import Eyes
from diarygames.games.enclosures.ai.local_features import FEATURES, SLOTS, Ray
from diarygames.games.enclosures.ai.opening import Opening, twins
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.lanes import in_every_lane, read_rows, rectified
from diarygames.search.levels import Level, ladder

LANES, MIXED = 96, 32
HIDDEN = LANES - SLOTS
FIRST_ONE, LATER_ONE = 128, 256
"""What stands for 1.0 in the first layer's weights, and in the others."""
FOCUS = 0.5
"""The points that a rating of 1.0 was trained to mean."""

_SIGNS = in_every_lane(1 << 15, LANES, 16)
_WIDE_SIGNS = in_every_lane(1 << 31, MIXED + SLOTS, 32)
_HIDDEN_LANES = Struct(f"<{2 * SLOTS}x{HIDDEN}H").unpack
_DIRECT_LANES = Struct(f"<{SLOTS}H").unpack_from
_MIXED_LANES = Struct(f"<{MIXED}i").unpack_from
_SLOT_LANES = Struct(f"<{4 * MIXED}x{SLOTS}I").unpack

EndSight = tuple[int, int, list[Ray]]
"""An end's first layer, its mixed layer and its rays."""


class Network:
    def __init__(self, weights: bytes) -> None:
        second_at = FEATURES * (LANES + 1)
        last_at = second_at + 2 * HIDDEN * (MIXED + SLOTS + 1)
        second, last = read_rows(weights[second_at:], MIXED + SLOTS, 32), read_rows(weights[last_at:], MIXED, 32)
        self.eyes = Eyes(read_rows(weights, LANES, 16))
        self.movers_rows = [second[lane] for lane in range(HIDDEN)]
        # The waiting seat's moves are not rated, and shorter rows are quicker.
        self.waiters_rows = [second[HIDDEN + lane] % (1 << 32 * MIXED) for lane in range(HIDDEN)]
        self.bias = last[0] * FIRST_ONE + _WIDE_SIGNS
        self.last = [0, *_signed(last[1] + _WIDE_SIGNS)[1:]]

    def appraise(self, sheet: Sheet) -> tuple[float, list[EndSight]]:
        """How the mover's lead will change by the end of the game, and what is needed to rate the moves."""
        movers, waiters = self.eyes.see(sheet)
        ends = [(vector, _mixed(rectified(vector, _SIGNS), self.movers_rows), rays) for vector, rays in movers]
        total = _mixed(sum([rectified(vector, _SIGNS) for vector, _ in waiters]), self.waiters_rows) + self.bias
        for end in ends:
            total += end[1]
        lanes = _signed(total)
        change = sum([lane * weight for lane, weight in zip(lanes, self.last) if lane > 0]) / LATER_ONE  # noqa: B905
        return (lanes[0] + change) / (FIRST_ONE * LATER_ONE), ends


def _mixed(vector: int, rows: list[int]) -> int:
    levels = _HIDDEN_LANES(vector.to_bytes(2 * LANES, "little"))
    return sum(map(mul, filter(None, levels), compress(rows, levels)))


def _signed(vector: int) -> tuple[int, ...]:
    """The mixed lanes of a vector to which `_WIDE_SIGNS` has been added."""
    return _MIXED_LANES((vector ^ _WIDE_SIGNS).to_bytes(4 * (MIXED + SLOTS) + 1, "little", signed=True))


class Appraised:
    __slots__ = ("_appraisal", "network", "seat", "sheet")

    def __init__(self, network: Network, sheet: Sheet) -> None:
        self.network, self.sheet, self.seat = network, sheet, sheet.seat
        self._appraisal: tuple[float, list[EndSight]] | None = None

    @property
    def values(self) -> Sequence[float]:
        lead = self.sheet.lead + (0.0 if self.seat is None else SIGNS[self.seat] * self._appraised()[0])
        return lead, -lead

    def _appraised(self) -> tuple[float, list[EndSight]]:
        if self._appraisal is None:
            self._appraisal = self.network.appraise(self.sheet)
        return self._appraisal

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        rated = []
        for first, mixed, rays in self._appraised()[1]:
            direct = _DIRECT_LANES((first + _SIGNS).to_bytes(2 * LANES, "little"))
            later = _SLOT_LANES((mixed + _WIDE_SIGNS).to_bytes(4 * (MIXED + SLOTS), "little"))
            rated += [(direct[slot] * LATER_ONE + later[slot], move) for ray in rays for slot, move in ray.stops]
        rated.sort(key=itemgetter(0), reverse=True)
        best, scale = rated[0][0], FOCUS / (FIRST_ONE * LATER_ONE)
        return [move for _, move in rated], [(best - rating) * scale for rating, _ in rated]

    def losses(self) -> dict[Move, float]:
        return dict(zip(*self.options(), strict=True))

    def after(self, move: Move) -> Appraised:
        return Appraised(self.network, self.sheet.after(move))

    def key(self) -> Hashable:
        return self.sheet.marks, self.seat, self.sheet.lead, self.sheet.size


def position_with(network: Network, state: EnclosuresState) -> Position:
    return Opening(state, partial(position_with, network)) if state.is_opening else Appraised(network, Sheet.of(state))


NETWORK = Network(get_data(__package__, "weights.bin") or b"")
EVALUATOR = Evaluator(
    position=partial(position_with, NETWORK),
    plain=partial(position_with, NETWORK),
    levels=ladder(
        {
            1: Level(positions=0, looseness=1.5, limit=2.2, foresight=0.5, attention=0.7),
            7: Level(positions=0, looseness=0.7, limit=1.8, foresight=0.8),
            10: Level(positions=0, looseness=0.25, limit=0.9),
            11: Level(positions=2, looseness=0.5, limit=1.2, foresight=0.9),
            12: Level(positions=12, looseness=0.3, limit=0.8),
            16: Level(positions=150, looseness=0.1, limit=0.3),
            19: Level(positions=480, looseness=0.03, limit=0.1),
            20: Level(positions=None, looseness=0.01, limit=0.0),
        }
    ),
    cost=1,
    focus=FOCUS,
    curiosity=3.0,
    keenness=0.7,
    doubt=0.4,
    caution=1.0,
    horizon=24,
    twins=twins,
)
