"""Appraises a Counterpoint position by trying every switch on a network. A team counts as one seat."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import exp, log

from diarygames.core import Move
from diarygames.games.counterpoint.ai.network import ONE, Network
from diarygames.games.counterpoint.ai.patterns import Values
from diarygames.games.counterpoint.rules.field import COLOURS, index
from diarygames.games.counterpoint.rules.state import CounterpointState, Rules

RIVALRY = 3.0
"""A rival this many points behind another matters about a third as much."""
VICTORY = 10.0
"""What winning is worth, in points, beyond the lead that it is won by."""
HORIZON = 6
"""With fewer moves left than this, less of what the network foretells can come true."""
CROWDING = [0.2 * rank for rank in range(25)]
"""What is taken off each of the 25 switches of two colours, from the best down, in ordering the search."""

Appraisal = tuple[Sequence[float], list[float], list[Move]]
"""A position's values, then the rating of each move, and the moves."""


def sides_in(rules: Rules) -> int:
    return 2 if rules.mode.partners else rules.mode.seats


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

    __slots__ = ("_appraisal", "chips", "free", "network", "played", "rules", "seat", "standing", "worth")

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
        is_over = max(map(abs, standing)) >= rules.target or self.moves_left == 0
        self.seat = None if is_over else played % len(standing)
        self._appraisal: Appraisal | None = None

    @property
    def values(self) -> Sequence[float]:
        return self.final(self.standing) if self.seat is None else self.appraisal()[0]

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

    def appraisal(self) -> Appraisal:
        if self._appraisal is None:
            self._appraisal = self._appraise(self.seat or 0)
        return self._appraisal

    def _appraise(self, seat: int) -> Appraisal:
        moves, scores, vectors = self.network.eyes.switches(self.chips, self.worth, self.free, self.is_scoring)
        gains = self.network.foretell(vectors)
        rivals = [(seat + turn) % len(self.standing) for turn in range(1, len(self.standing))]
        # A switch is rated by what the rivals gain, the leading rival counting most.
        weights = [exp(self.standing[rival] / RIVALRY) for rival in rivals]
        trust, total = min(1, (self.moves_left - 1) / HORIZON) / ONE, sum(weights)
        ratings = [points and points * weights[-1] / total for points in scores]
        for weight, rival_gains in zip(weights, gains, strict=True):
            scale = trust * weight / total
            ratings = [rating - scale * gain for rating, gain in zip(ratings, rival_gains)]  # noqa: B905
        endings = self._endings(scores)
        if endings:
            now = self.leads(self.standing)[seat]
            for number, values in endings.items():
                ratings[number] = values[seat] - now
        best = ratings.index(max(ratings))
        expected: list[float] = [*self.standing_after(scores[best])]
        for rival, rival_gains in zip(rivals, gains, strict=True):
            expected[rival] += trust * rival_gains[best]
        return endings.get(best) or self.leads(expected), ratings, moves

    def _endings(self, scores: list[int]) -> dict[int, list[float]]:
        """The final values after those switches that end the game, by their place in the list."""
        receiver = (self.played - self.rules.mode.lowest_wins) % len(self.standing)
        needed = 0 if self.moves_left == 1 else self.rules.target - abs(self.standing[receiver])
        if max(scores) < needed:
            return {}
        finals = {points: self.final(self.standing_after(points)) for points in {*scores} if points >= needed}
        return {number: finals[points] for number, points in enumerate(scores) if points >= needed}

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        return options_of(*self.appraisal()[1:])

    def losses(self) -> dict[Move, float]:
        return losses_of(*self.appraisal()[1:])

    def after(self, move: Move) -> Field:
        switch = 1 << index(move.start) | 1 << index(move.end)
        chips, worth, free, points = self.network.eyes.switched(self.chips, self.worth, switch, self.is_scoring)
        return type(self)(self.network, self.rules, chips, worth, free, self.standing_after(points), self.played + 1)

    def key(self) -> Hashable:
        return *self.chips, *self.worth, *self.free, *self.standing, self.played, self.rules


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
