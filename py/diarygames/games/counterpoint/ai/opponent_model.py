"""An opponent model for `three` and `four`: rivals who avoid giving points away, but plan nothing.

The search expects every rival to set a trap whenever it can. A player who believes that never takes a risk that would
let the other seats blunder, and so wins little at a table of ordinary players. A second network, trained against such
careful rivals, also rates the root's moves. A share of the difference between the two ratings is the move's bonus.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from diarygames.core import Move
from diarygames.games.counterpoint.ai.position import CounterpointPosition, losses_from, policy_from

BLEND = 0.45
"""How far a rating moves from the first network's towards the second's."""


class BlendedPosition:
    """A root position with blended ratings. `modelled` is the same position, evaluated by the second network."""

    def __init__(self, position: CounterpointPosition, modelled: CounterpointPosition) -> None:
        self.position, self.seat, self.values = position, position.seat, position.values
        _, ratings, self.moves = position.evaluation()
        modelled_ratings = modelled.evaluation()[1]
        blended = [
            rating + BLEND * (modelled_rating - rating)
            for rating, modelled_rating in zip(ratings, modelled_ratings, strict=True)
        ]
        # The shift keeps the best rating as it was, so that the bonuses do not change the root's value.
        shift = max(ratings) - max(blended)
        self.ratings = [rating + shift for rating in blended]
        self.bonuses = {move: new - old for move, new, old in zip(self.moves, self.ratings, ratings, strict=True)}

    def policy(self) -> tuple[Sequence[Move], Sequence[float]]:
        return policy_from(self.ratings, self.moves)

    def static_losses(self) -> dict[Move, float]:
        return losses_from(self.ratings, self.moves)

    def after(self, move: Move) -> CounterpointPosition:
        return self.position.after(move)

    def key(self) -> Hashable:
        return self.position.key()
