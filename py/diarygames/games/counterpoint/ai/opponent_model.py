"""Allows for rivals who are only careful, in `three` and `four`.

The search expects every rival to lay a trap whenever it can. A player who believes that never leaves an opening
for the seats opposite to stumble into, and so wins little at a table of ordinary players. A second network,
trained against such players, rates each first move. Part of what it sees beyond the first network is added to what
the search finds for that move.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from diarygames.core import Move
from diarygames.games.counterpoint.ai.position import Field, losses_of, options_of

HOPE = 0.45
"""How far a rating moves from the first network's towards the second's."""


class Hopeful:
    """The position to move from. `hoped` is the same field, appraised by the second network."""

    def __init__(self, field: Field, hoped: Field) -> None:
        self.field, self.seat, self.values = field, field.seat, field.values
        _, ratings, self.moves = field.appraisal()
        hopes = hoped.appraisal()[1]
        blended = [rating + HOPE * (hope - rating) for rating, hope in zip(ratings, hopes, strict=True)]
        # Shifted, so that the best move is worth what the field is.
        shift = max(ratings) - max(blended)
        self.ratings = [rating + shift for rating in blended]
        self.bonuses = {move: new - old for move, new, old in zip(self.moves, self.ratings, ratings, strict=True)}

    def options(self) -> tuple[Sequence[Move], Sequence[float]]:
        return options_of(self.ratings, self.moves)

    def losses(self) -> dict[Move, float]:
        return losses_of(self.ratings, self.moves)

    def after(self, move: Move) -> Field:
        return self.field.after(move)

    def key(self) -> Hashable:
        return self.field.key()
