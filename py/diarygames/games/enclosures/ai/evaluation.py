"""Evaluates an Enclosures position with a small policy and value network, trained by tools/training/enclosures.py.

The first layer is 96 lanes for each open end, the sum of the rows of that end's features. The first 18 lanes are policy
logits, one for each of the end's slots (see local_features.py). The other 78 pass through a ReLU into the second layer,
which adds to the 18 logits and to 32 lanes that all ends share. The value head turns those 32 into the expected change
in the mover's lead.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import compress
from operator import itemgetter, mul
from pkgutil import get_data
from struct import Struct

from diarygames.core import Move
from diarygames.games.enclosures.ai.bitboard import SIGNS, Bitboard
from diarygames.games.enclosures.ai.features import FeatureExtractor
from diarygames.games.enclosures.ai.local_features import FEATURES, SLOTS, Ray
from diarygames.games.enclosures.ai.opening import OpeningPosition, symmetric_moves
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.search.evaluator import Evaluator, Position
from diarygames.search.lanes import in_every_lane, read_rows, relu
from diarygames.search.levels import SearchSettings, interpolate_levels

LANES, SHARED = 96, 32
HIDDEN = LANES - SLOTS
FIRST_LAYER_ONE, LATER_LAYER_ONE = 128, 256
"""The weights are in fixed point. These stand for 1.0 in the first layer, and in the later layers."""
POLICY_TEMPERATURE = 0.5
"""The points that a difference of 1.0 between two logits was trained to mean."""

_SIGNS = in_every_lane(1 << 15, LANES, 16)
_WIDE_SIGNS = in_every_lane(1 << 31, SHARED + SLOTS, 32)
_HIDDEN_LANES = Struct(f"<{2 * SLOTS}x{HIDDEN}H").unpack
_DIRECT_LANES = Struct(f"<{SLOTS}H").unpack_from
_SHARED_LANES = Struct(f"<{SHARED}i").unpack_from
_SLOT_LANES = Struct(f"<{4 * SHARED}x{SLOTS}I").unpack

EndLayers = tuple[int, int, list[Ray]]
"""An end's first layer, its second layer and its rays."""


class Network:
    def __init__(self, weights: bytes) -> None:
        second_at = FEATURES * (LANES + 1)
        last_at = second_at + 2 * HIDDEN * (SHARED + SLOTS + 1)
        second, last = read_rows(weights[second_at:], SHARED + SLOTS, 32), read_rows(weights[last_at:], SHARED, 32)
        self.extractor = FeatureExtractor(read_rows(weights, LANES, 16))
        self.movers_rows = [second[lane] for lane in range(HIDDEN)]
        # The waiting seat's moves are not rated, and shorter rows are quicker.
        self.waiting_rows = [second[HIDDEN + lane] % (1 << 32 * SHARED) for lane in range(HIDDEN)]
        self.bias = last[0] * FIRST_LAYER_ONE + _WIDE_SIGNS
        self.last = [0, *_signed(last[1] + _WIDE_SIGNS)[1:]]

    def evaluate(self, board: Bitboard) -> tuple[float, list[EndLayers]]:
        """How the mover's lead will change by the end of the game, and what is needed to rate the moves."""
        movers, waiters = self.extractor.extract(board)
        ends = [(vector, _second_layer(relu(vector, _SIGNS), self.movers_rows), rays) for vector, rays in movers]
        total = _second_layer(sum([relu(vector, _SIGNS) for vector, _ in waiters]), self.waiting_rows) + self.bias
        for end in ends:
            total += end[1]
        lanes = _signed(total)
        change = sum([lane * weight for lane, weight in zip(lanes, self.last) if lane > 0]) / LATER_LAYER_ONE  # noqa: B905
        return (lanes[0] + change) / (FIRST_LAYER_ONE * LATER_LAYER_ONE), ends


def _second_layer(vector: int, rows: list[int]) -> int:
    activations = _HIDDEN_LANES(vector.to_bytes(2 * LANES, "little"))
    return sum(map(mul, filter(None, activations), compress(rows, activations)))


def _signed(vector: int) -> tuple[int, ...]:
    """The shared lanes of a vector to which `_WIDE_SIGNS` has been added."""
    return _SHARED_LANES((vector ^ _WIDE_SIGNS).to_bytes(4 * (SHARED + SLOTS) + 1, "little", signed=True))


class EnclosuresPosition:
    __slots__ = ("_evaluation", "board", "network", "seat")

    def __init__(self, network: Network, board: Bitboard) -> None:
        self.network, self.board, self.seat = network, board, board.seat
        self._evaluation: tuple[float, list[EndLayers]] | None = None

    @property
    def values(self) -> Sequence[float]:
        lead = self.board.lead + (0.0 if self.seat is None else SIGNS[self.seat] * self._evaluated()[0])
        return lead, -lead

    def _evaluated(self) -> tuple[float, list[EndLayers]]:
        if self._evaluation is None:
            self._evaluation = self.network.evaluate(self.board)
        return self._evaluation

    def policy(self) -> tuple[Sequence[Move], Sequence[float]]:
        rated = []
        for first, second, rays in self._evaluated()[1]:
            direct = _DIRECT_LANES((first + _SIGNS).to_bytes(2 * LANES, "little"))
            later = _SLOT_LANES((second + _WIDE_SIGNS).to_bytes(4 * (SHARED + SLOTS), "little"))
            rated += [(direct[slot] * LATER_LAYER_ONE + later[slot], move) for ray in rays for slot, move in ray.stops]
        rated.sort(key=itemgetter(0), reverse=True)
        best, scale = rated[0][0], POLICY_TEMPERATURE / (FIRST_LAYER_ONE * LATER_LAYER_ONE)
        return [move for _, move in rated], [(best - rating) * scale for rating, _ in rated]

    def static_losses(self) -> dict[Move, float]:
        return dict(zip(*self.policy(), strict=True))

    def after(self, move: Move) -> EnclosuresPosition:
        return EnclosuresPosition(self.network, self.board.after(move))

    def key(self) -> Hashable:
        return self.board.marks, self.seat, self.board.lead, self.board.size


def position_from(network: Network, state: EnclosuresState) -> Position:
    if state.is_opening:
        return OpeningPosition(state, partial(position_from, network))
    return EnclosuresPosition(network, Bitboard.of(state))


NETWORK = Network(get_data(__package__, "weights.bin") or b"")
EVALUATOR = Evaluator(
    position=partial(position_from, NETWORK),
    points_only=partial(position_from, NETWORK),
    levels=interpolate_levels(
        {
            1: SearchSettings(positions=0, temperature=1.5, max_loss=2.2, future_weight=0.5, noticed_share=0.7),
            7: SearchSettings(positions=0, temperature=0.7, max_loss=1.8, future_weight=0.8),
            10: SearchSettings(positions=0, temperature=0.25, max_loss=0.9),
            11: SearchSettings(positions=2, temperature=0.5, max_loss=1.2, future_weight=0.9),
            12: SearchSettings(positions=12, temperature=0.3, max_loss=0.8),
            16: SearchSettings(positions=150, temperature=0.1, max_loss=0.3),
            19: SearchSettings(positions=480, temperature=0.03, max_loss=0.1),
            20: SearchSettings(positions=None, temperature=0.01, max_loss=0.0),
        }
    ),
    evaluation_cost=1,
    policy_temperature=POLICY_TEMPERATURE,
    c_puct=3.0,
    backup_sharpness=0.7,
    first_play_reduction=0.4,
    confidence_margin=1.0,
    solver_depth=24,
    symmetric_moves=symmetric_moves,
)
