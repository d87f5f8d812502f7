"""The paper before the opening cross is complete, which the network has never seen."""

from collections.abc import Callable, Hashable, Sequence

from diarygames.core import Move, Point
from diarygames.games.enclosures.rules.paper import length
from diarygames.games.enclosures.rules.state import EnclosuresState
from diarygames.search.evaluator import Position

FIRST_LINE_VALUE, CRAMPING_LINE_VALUE = 0.7, 1.8
"""What a first line seems worth before any reply is tried. Both are optimistic, so that the search tries each line."""
CENTRAL_LINES = 40
UNLIKELY_REGRET = 4.0
"""The regret of a first line that is neither among the most central nor cramping."""


class OpeningPosition:
    def __init__(self, state: EnclosuresState, position_of: Callable[[EnclosuresState], Position]) -> None:
        self.state, self.seat, self._position_of = state, state.to_move, position_of
        lead: float = state.head_start[0] - state.head_start[1]
        if state.played:
            lead += CRAMPING_LINE_VALUE if self._cramps(Move(*state.ends[0])) else FIRST_LINE_VALUE
        self.values: Sequence[float] = lead, -lead

    def policy(self) -> tuple[Sequence[Move], Sequence[float]]:
        """The cramping lines are the best, but come after some central ones, so that only a long search finds them."""
        moves = [*self.static_losses()]
        if self.state.played:
            return moves, [0.0] * len(moves)
        likely = dict.fromkeys([*moves[:CENTRAL_LINES], *filter(self._cramps, moves)], 0.0)
        regrets = likely | {move: UNLIKELY_REGRET for move in moves if move not in likely}
        return [*regrets], [*regrets.values()]

    def static_losses(self) -> dict[Move, float]:
        ranked = sorted((self._regret(move), move) for move in self.state.legal_moves())
        return {move: regret - ranked[0][0] for regret, move in ranked}

    def after(self, move: Move) -> Position:
        return self._position_of(self.state.after(move))

    def key(self) -> Hashable:
        return self.state

    def _regret(self, line: Move) -> float:
        """A first line near the middle leaves both of its ends room. Any second line is worth a look."""
        off_centre = sum(abs(start + end - self.state.size + 1) for start, end in zip(*line, strict=True))
        return 0.0 if self.state.played else 0.1 * off_centre + 0.01 * length(line)

    def _cramps(self, line: Move) -> bool:
        """A short first line beside an edge leaves Red only a few ways to cross it, each with an end on that edge."""
        across, along = sorted(zip(*line, strict=True), key=lambda ends: ends[0] != ends[1])
        last = self.state.size - 1
        return length(line) == 2 and across[0] in (1, last - 1) and min(along) > 1 and max(along) < last - 1


def symmetric_moves(state: EnclosuresState, line: Move) -> list[Move]:
    """On a blank paper, a line turned and mirrored in all eight ways."""
    images, last = [line], state.size - 1
    if not state.played:
        images += [Move(*(Point(row, col) for col, row in line))]
        images += [Move(*(Point(last - col, row) for col, row in image)) for image in images]
        images += [Move(*(Point(col, last - row) for col, row in image)) for image in images]
    return [*map(state.read, images)]
