"""Appraises a Counterpoint position by trying every switch on a small network (tools/training/counterpoint.py).

The features add up to 48 lanes, which are rectified and shared out among the mover's rivals. The even lanes of
a rival's share, less the odd ones, foretell the points that this rival will gain on the seat that just moved.
A team counts as one seat.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import exp, log

from diarygames.core import Move
from diarygames.games.counterpoint.ai.features import MOVES, Eyes
from diarygames.games.counterpoint.ai.prospects import Values
from diarygames.games.counterpoint.rules.field import COLOURS, index
from diarygames.games.counterpoint.rules.state import CounterpointState, Rules
from diarygames.search.lanes import in_every_lane, read_rows

LANES = 48
ONE = 128
"""What stands for one point in the weights."""
RIVALRY = 3.0
"""A rival this many points behind another matters about a third as much."""
VICTORY = 10.0
"""What winning is worth, in points, beyond the lead that it is won by."""
HORIZON = 6
"""With fewer moves left than this, less of what the network foretells can come true."""
CROWDING = [0.2 * rank for rank in range(25)]
"""What is taken off each of the 25 switches of two colours, from the best down, in ordering the search."""

_SIGNS = in_every_lane(1 << 15, LANES, 16)
_ODD_LANES = in_every_lane(0xFFFF << 16, LANES // 2, 32)


def sides_in(rules: Rules) -> int:
    return 2 if rules.mode.partners else rules.mode.seats


class Network:
    def __init__(self, weights: bytes, sides: int, diagonals: bool) -> None:
        self.eyes = Eyes(read_rows(weights, LANES, 16), diagonals)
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


def leads(standing: Sequence[float]) -> list[float]:
    """How far each seat is ahead of its best rival, with the rivals just behind that one counted in part."""
    if len(standing) == 2:
        return [standing[0] - standing[1], standing[1] - standing[0]]
    weights = [exp(points / RIVALRY) for points in standing]
    return [
        points - RIVALRY * log(sum(weights[:seat] + weights[seat + 1 :]) / (len(weights) - 1))
        for seat, points in enumerate(standing)
    ]


def _plain_leads(standing: Sequence[float]) -> list[float]:
    second, first = sorted(standing)[-2:]
    return [points - (second if points == first else first) for points in standing]


def _final(standing: Sequence[float]) -> list[float]:
    best = max(standing)
    share = 1 / standing.count(best)
    return [
        lead + VICTORY * (2 * share * (points == best) - 1)
        for points, lead in zip(standing, leads(standing), strict=True)
    ]


def options_of(ratings: list[float], moves: list[Move]) -> tuple[Sequence[Move], Sequence[float]]:
    """Switches of the same two colours are much alike, so each makes the next best less worth trying."""
    ranked = []
    for start in range(0, len(moves), len(CROWDING)):
        alike = sorted(range(start, start + len(CROWDING)), key=ratings.__getitem__, reverse=True)
        ranked += [(crowding - ratings[number], number) for crowding, number in zip(CROWDING, alike, strict=True)]
    ranked.sort()
    return [moves[number] for _, number in ranked], [regret - ranked[0][0] for regret, _ in ranked]


def losses_of(ratings: list[float], moves: list[Move]) -> dict[Move, float]:
    best = max(ratings)
    return {move: best - rating for rating, move in zip(ratings, moves, strict=True)}


class Field:
    """A position. `standing` is each side's score, negative where the lowest wins, so that more is better."""

    __slots__ = ("chips", "free", "network", "played", "ratings", "rules", "seat", "standing", "values", "worth")

    leads = staticmethod(leads)
    final = staticmethod(_final)

    def __init__(
        self,
        network: Network,
        rules: Rules,
        chips: list[int],
        worth: list[Values],
        free: list[int],
        standing: list[int],
        played: int,
    ) -> None:
        self.network, self.rules, self.chips, self.worth = network, rules, chips, worth
        self.free, self.standing, self.played = free, standing, played
        self.seat: int | None = None
        self.values: Sequence[float]
        if max(map(abs, standing)) >= rules.target or self.moves_left == 0:
            self.values = self.final(standing)
        else:
            self.seat = played % len(standing)
            self._appraise(self.seat)

    @property
    def moves_left(self) -> int:
        return self.rules.rounds * self.rules.mode.seats - self.played if self.rules.rounds else HORIZON + 1

    @property
    def is_scoring(self) -> bool:
        return self.played > 0 or not self.rules.quiet_opening

    def standing_after(self, points: int) -> list[int]:
        standing = self.standing.copy()
        if self.rules.mode.lowest_wins:
            standing[(self.played - 1) % len(standing)] -= points
        else:
            standing[self.played % len(standing)] += points
        return standing

    def _appraise(self, seat: int) -> None:
        switches = self.network.eyes.switches(self.chips, self.worth, self.free, self.is_scoring)
        gains = self.network.foretell([vector for _, _, vector in switches])
        rivals = [(seat + turn) % len(self.standing) for turn in range(1, len(self.standing))]
        # A switch is rated by what the rivals gain, the leading rival counting most.
        weights = [exp(self.standing[rival] / RIVALRY) for rival in rivals]
        trust, total = min(1, (self.moves_left - 1) / HORIZON) / ONE, sum(weights)
        ratings = [points * weights[-1] / total for _, points, _ in switches]
        for weight, rival_gains in zip(weights, gains, strict=True):
            scale = trust * weight / total
            ratings = [rating - scale * gain for rating, gain in zip(ratings, rival_gains)]  # noqa: B905
        endings = self._endings(switches)
        if endings:
            now = self.leads(self.standing)[seat]
            for number, values in endings.items():
                ratings[number] = values[seat] - now
        best = ratings.index(max(ratings))
        expected: list[float] = [*self.standing_after(switches[best][1])]
        for rival, rival_gains in zip(rivals, gains, strict=True):
            expected[rival] += trust * rival_gains[best]
        self.values = endings.get(best) or self.leads(expected)
        self.ratings = ratings, [MOVES[switch[0]] for switch in switches]

    def _endings(self, switches: list[tuple[int, int, int]]) -> dict[int, list[float]]:
        """The final values after those switches that end the game, by their place in the list."""
        receiver = (self.played - self.rules.mode.lowest_wins) % len(self.standing)
        needed = 0 if self.moves_left == 1 else self.rules.target - abs(self.standing[receiver])
        finals = {points: self.final(self.standing_after(points)) for points in range(needed, 11)}
        return {number: finals[each[1]] for number, each in enumerate(switches) if each[1] >= needed} if finals else {}

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        return options_of(*self.ratings)

    def losses(self) -> dict[Move, float]:
        return losses_of(*self.ratings)

    def after(self, move: Move) -> Field:
        switch = 1 << index(move.start) | 1 << index(move.end)
        chips, worth, free, points = self.network.eyes.switched(self.chips, self.worth, switch, self.is_scoring)
        return type(self)(self.network, self.rules, chips, worth, free, self.standing_after(points), self.played + 1)

    def key(self) -> Hashable:
        return *self.chips, *self.worth, *self.free, *self.standing, self.played


class PlainField(Field):
    """A position in which only the best rival counts, and winning is worth no more than its lead."""

    __slots__ = ()

    leads = final = staticmethod(_plain_leads)


def field_with(network: Network, state: CounterpointState, kind: type[Field] = Field) -> Field:
    return kind(
        network,
        state.rules,
        chips=[sum(1 << cell for cell, chip in enumerate(state.field) if chip == colour) for colour in COLOURS],
        worth=[state.worths[first : first + 3] for first in range(0, len(state.worths), 3)],
        free=[number for number, colour in enumerate(COLOURS) if colour not in state.barred],
        standing=[-total if state.lowest_wins else total for total in state.totals[: sides_in(state.rules)]],
        played=state.played,
    )
