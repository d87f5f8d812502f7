"""What the puzzles need of Enclosures: their themes, and a paper that is quick to search through."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from operator import itemgetter

from diarygames.core import Move
from diarygames.games.enclosures.ai.bitboard import SIGNS, Bitboard, steps_from
from diarygames.games.enclosures.rules.paper import point_at
from diarygames.games.enclosures.rules.state import LONGEST, EnclosuresState
from diarygames.i18n import N_

THEMES = {
    "enclosing": N_("Closing an enclosure"),
    "splitting": N_("Splitting an enclosure"),
    "cutting-off": N_("Cutting off"),
    "escaping": N_("Saving an end"),
    "long-line": N_("The long line"),
    "double-threat": N_("A double threat"),
    "quiet-move": N_("A quiet move"),
    "ending": N_("Endings"),
}
MOST_A_TOUCH = 3
"""A step that arrives at a line splits one face. At best, the other's enclosure becomes two of the mover's."""


@cache
def _rays(point: int, size: int) -> list[tuple[int, list[tuple[int, Move]]]]:
    """For each direction: the marks of a step that arrives that way, and each point ahead with the line to it."""
    ahead = [[step[0] for step in steps_from(point, direction, size)] for direction in range(4)]
    return [
        (0x11 << (direction ^ 2), [(stop, Move(point_at(point), point_at(stop))) for stop in stops])
        for direction, stops in enumerate(ahead)
    ]


class PuzzleBoard:
    """A game after its opening."""

    __slots__ = ("board", "lead", "seat")

    def __init__(self, board: Bitboard) -> None:
        self.board, self.seat, self.lead = board, board.seat, board.lead

    def moves(self) -> list[Move]:
        """Those that cut off an end come first, and then those that touch most lines."""
        marks, rated = self.board.marks, []
        for ray in self._lines():
            promise = 0
            for stop, move in ray:
                promise += (4 if marks[stop].bit_count() == 1 else 1) if marks[stop] else 0
                rated.append((2 * promise - bool(marks[stop]), move))
        rated.sort(key=itemgetter(0), reverse=True)
        return [move for _, move in rated]

    last_replies = moves

    def can_gain(self, points: int) -> bool:
        board, sign = self.board, SIGNS[self.seat or 0]
        for ray in self._lines():
            for steps, (stop, move) in enumerate(ray, 1):
                # A step to a blank point changes no enclosure, so only the first of those needs a look.
                if board.marks[stop] or steps == 1 or steps > LONGEST:
                    touches = sum([1 for passed, _ in ray[:steps] if board.marks[passed]])
                    if steps <= LONGEST and MOST_A_TOUCH * touches < points:
                        continue
                    if sign * (board.after(move).lead - self.lead) >= points:
                        return True
        return False

    def _lines(self) -> list[list[tuple[int, Move]]]:
        """The legal lines, each with the point at which it stops, by end and direction and from short to long."""
        marks, found = self.board.marks, []
        for end, _ in self.board.ends[self.seat or 0]:
            for drawn, ahead in _rays(end, self.board.size):
                ray = []
                for steps, line in enumerate(ahead, 1):
                    mark = marks[line[0]]
                    if mark & drawn:
                        break
                    if steps <= LONGEST or not mark:
                        ray.append(line)
                    if steps >= LONGEST and not mark:
                        break
                found.append(ray)
        return found

    def after(self, move: Move) -> PuzzleBoard:
        return PuzzleBoard(self.board.after(move))

    def key(self) -> Hashable:
        return self.board.marks, self.seat


def position(state: EnclosuresState) -> PuzzleBoard:
    return PuzzleBoard(Bitboard.of(state))
