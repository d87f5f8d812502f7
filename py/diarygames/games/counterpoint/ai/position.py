"""Evaluates a Counterpoint position by running the network on every switch. A team counts as one seat."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import exp, log

from diarygames.core import Move
from diarygames.games.counterpoint.ai.network import ONE_POINT, Network
from diarygames.games.counterpoint.ai.patterns import ShapeValues
from diarygames.games.counterpoint.rules.field import COLOURS, index
from diarygames.games.counterpoint.rules.state import CounterpointState, Rules

RIVAL_TEMPERATURE = 3.0
"""A lead is measured against a soft maximum of the rivals. A rival this far behind another counts a third as much."""
WIN_BONUS = 10.0
"""What winning is worth, in points, beyond the lead that it is won by."""
PREDICTION_MOVES = 6
"""With fewer moves left than this, the network's prediction is scaled down, since less of it can come true."""
SIMILARITY_PENALTIES = [0.2 * rank for rank in range(25)]
"""Added to the regrets of the 25 switches of two colours, best first, so that the search tries other colours too."""

Evaluation = tuple[Sequence[float], list[float], list[Move]]
"""A position's values, then the rating of each move, and the moves."""


def sides_in(rules: Rules) -> int:
    return 2 if rules.mode.partners else rules.mode.seats


def leads(totals: Sequence[float]) -> list[float]:
    """How far each seat is ahead of its best rival, with the rivals just behind that one counted in part."""
    if len(totals) == 2:
        return [totals[0] - totals[1], totals[1] - totals[0]]
    weights = [exp(points / RIVAL_TEMPERATURE) for points in totals]
    return [
        points - RIVAL_TEMPERATURE * log(sum(weights[:seat] + weights[seat + 1 :]) / (len(weights) - 1))
        for seat, points in enumerate(totals)
    ]


def _points_only_leads(totals: Sequence[float]) -> list[float]:
    second, first = sorted(totals)[-2:]
    return [points - (second if points == first else first) for points in totals]


def _final_values(totals: Sequence[float]) -> list[float]:
    """A loser pays the whole bonus. A winner gets all of it alone, and less when sharing, down to none if all share.

    An unfinished game has no bonus, so a shared win is never worth less than playing on with the same lead.
    """
    best, seats = max(totals), len(totals)
    bonus = WIN_BONUS * (seats / totals.count(best) - 1) / (seats - 1)
    return [
        lead + (bonus if points == best else -WIN_BONUS) for points, lead in zip(totals, leads(totals), strict=True)
    ]


def policy_from(ratings: list[float], moves: list[Move]) -> tuple[Sequence[Move], Sequence[float]]:
    """The moves and their regrets. Switches of the same two colours are alike, so all but the best are penalised."""
    ranked = []
    for start in range(0, len(moves), len(SIMILARITY_PENALTIES)):
        alike = sorted(range(start, start + len(SIMILARITY_PENALTIES)), key=ratings.__getitem__, reverse=True)
        ranked += [
            (penalty - ratings[number], number) for penalty, number in zip(SIMILARITY_PENALTIES, alike, strict=True)
        ]
    ranked.sort()
    return [moves[number] for _, number in ranked], [regret - ranked[0][0] for regret, _ in ranked]


def losses_from(ratings: list[float], moves: list[Move]) -> dict[Move, float]:
    best = max(ratings)
    return {move: best - rating for rating, move in zip(ratings, moves, strict=True)}


class CounterpointPosition:
    """`totals` has each side's score, negated in modes where the lowest wins, so that more is always better."""

    __slots__ = ("_evaluation", "chips", "free", "network", "played", "rules", "seat", "shape_values", "totals")

    leads = staticmethod(leads)
    final_values = staticmethod(_final_values)

    def __init__(
        self,
        network: Network,
        rules: Rules,
        chips: list[int],
        shape_values: list[ShapeValues],
        free: list[int],
        totals: list[int],
        played: int,
    ) -> None:
        self.network, self.rules, self.chips, self.shape_values = network, rules, chips, shape_values
        self.free, self.totals, self.played = free, totals, played
        is_over = max(map(abs, totals)) >= rules.target or self.moves_left == 0
        self.seat = None if is_over else played % len(totals)
        self._evaluation: Evaluation | None = None

    @property
    def values(self) -> Sequence[float]:
        return self.final_values(self.totals) if self.seat is None else self.evaluation()[0]

    @property
    def moves_left(self) -> int:
        return self.rules.rounds * self.rules.mode.seats - self.played if self.rules.rounds else PREDICTION_MOVES + 1

    @property
    def is_scoring(self) -> bool:
        return self.played > 0 or not self.rules.quiet_opening

    def totals_after(self, points: int) -> list[int]:
        totals = self.totals.copy()
        if self.rules.mode.lowest_wins:
            totals[(self.played - 1) % len(totals)] -= points
        else:
            totals[self.played % len(totals)] += points
        return totals

    def evaluation(self) -> Evaluation:
        if self._evaluation is None:
            self._evaluation = self._evaluate(self.seat or 0)
        return self._evaluation

    def _evaluate(self, seat: int) -> Evaluation:
        moves, points_scored, vectors = self.network.extractor.switches(
            self.chips, self.shape_values, self.free, self.is_scoring
        )
        gains = self.network.predict(vectors)
        rivals = [(seat + turn) % len(self.totals) for turn in range(1, len(self.totals))]
        # A switch is rated by what the rivals gain, the leading rival counting most.
        weights = [exp(self.totals[rival] / RIVAL_TEMPERATURE) for rival in rivals]
        discount, total = min(1, (self.moves_left - 1) / PREDICTION_MOVES) / ONE_POINT, sum(weights)
        ratings = [points and points * weights[-1] / total for points in points_scored]
        for weight, rival_gains in zip(weights, gains, strict=True):
            scale = discount * weight / total
            ratings = [rating - scale * gain for rating, gain in zip(ratings, rival_gains)]  # noqa: B905
        terminal = self._terminal_values(points_scored)
        if terminal:
            now = self.leads(self.totals)[seat]
            for number, values in terminal.items():
                ratings[number] = values[seat] - now
        best = ratings.index(max(ratings))
        expected: list[float] = [*self.totals_after(points_scored[best])]
        for rival, rival_gains in zip(rivals, gains, strict=True):
            expected[rival] += discount * rival_gains[best]
        return terminal.get(best) or self.leads(expected), ratings, moves

    def _terminal_values(self, points_scored: list[int]) -> dict[int, list[float]]:
        """The final values after those switches that end the game, by their place in the list."""
        receiver = (self.played - self.rules.mode.lowest_wins) % len(self.totals)
        needed = 0 if self.moves_left == 1 else self.rules.target - abs(self.totals[receiver])
        if max(points_scored) < needed:
            return {}
        finals = {
            points: self.final_values(self.totals_after(points)) for points in {*points_scored} if points >= needed
        }
        return {number: finals[points] for number, points in enumerate(points_scored) if points >= needed}

    def policy(self) -> tuple[Sequence[Move], Sequence[float]]:
        return policy_from(*self.evaluation()[1:])

    def static_losses(self) -> dict[Move, float]:
        return losses_from(*self.evaluation()[1:])

    def after(self, move: Move) -> CounterpointPosition:
        switch = 1 << index(move.start) | 1 << index(move.end)
        chips, shape_values, free, points = self.network.extractor.switched(
            self.chips, self.shape_values, switch, self.is_scoring
        )
        return type(self)(
            self.network, self.rules, chips, shape_values, free, self.totals_after(points), self.played + 1
        )

    def key(self) -> Hashable:
        return *self.chips, *self.shape_values, *self.free, *self.totals, self.played, self.rules


class PointsOnlyPosition(CounterpointPosition):
    """A position in which only the best rival counts, and there is no bonus for winning."""

    __slots__ = ()

    leads = final_values = staticmethod(_points_only_leads)


def position_from(
    network: Network, state: CounterpointState, kind: type[CounterpointPosition] = CounterpointPosition
) -> CounterpointPosition:
    return kind(
        network,
        state.rules,
        chips=[sum(1 << cell for cell, chip in enumerate(state.field) if chip == colour) for colour in COLOURS],
        shape_values=[state.worths[first : first + 3] for first in range(0, len(state.worths), 3)],
        free=[number for number, colour in enumerate(COLOURS) if colour not in state.barred],
        totals=[-total if state.lowest_wins else total for total in state.totals[: sides_in(state.rules)]],
        played=state.played,
    )
