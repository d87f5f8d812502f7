"""Allows for rivals who are only careful, in `three` and `four`.

The search expects every rival to lay a trap whenever it can. A player who believes that never leaves an opening
for the seats opposite to stumble into, and so wins little at a table of ordinary players. A second network,
trained against such players (tools/training/hopes.py), rates each first move, and its rating is added to all that
the search finds after that move.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from diarygames.core import Move
from diarygames.games.counterpoint.ai.position import Field, losses_of, options_of

HOPE = 0.8
"""How much the second network counts, where the search counts 1."""


class Hopeful:
    """The position to move from. `hoped` is the same field, appraised by the second network."""

    def __init__(self, field: Field, hoped: Field) -> None:
        self.field, self.seat, self.values = field, field.seat, field.values
        ratings, self.moves = field.ratings
        blended = [rating + HOPE * hope for rating, hope in zip(ratings, hoped.ratings[0], strict=True)]
        # Shifted, so that the best move is worth what the field is.
        shift = max(ratings) - max(blended)
        self.ratings = [rating + shift for rating in blended]
        self.bonuses = {move: new - old for move, new, old in zip(self.moves, self.ratings, ratings, strict=True)}

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        return options_of(self.ratings, self.moves)

    def losses(self) -> dict[Move, float]:
        return losses_of(self.ratings, self.moves)

    def after(self, move: Move) -> Favoured:
        return Favoured(self.field.after(move), self.seat or 0, self.bonuses[move])

    def key(self) -> Hashable:
        return self.field.key()


class Favoured:
    """A field in which one seat's value is raised by a bonus, as it is in every field that follows."""

    __slots__ = ("bonus", "favoured", "field", "seat", "values")

    def __init__(self, field: Field, favoured: int, bonus: float) -> None:
        self.field, self.favoured, self.bonus, self.seat = field, favoured, bonus, field.seat
        values = [*field.values]
        values[favoured] += bonus
        self.values: Sequence[float] = values

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        return self.field.options()

    def losses(self) -> dict[Move, float]:
        return self.field.losses()

    def after(self, move: Move) -> Favoured:
        return Favoured(self.field.after(move), self.favoured, self.bonus)

    def key(self) -> Hashable:
        return self.field.key(), self.bonus
