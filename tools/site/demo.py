"""The games that play themselves on Home's covers and while Python starts. pwa/loader/demo.js sets them moving."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from diarygames import new_game
from diarygames.core import Move
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Frame, Label, Picture
from diarygames.games.game_type import GameType
from diarygames.records.link import game_link

MARGIN = 0.55
"""From the outermost points to the picture's edge, in board units."""


class Still(NamedTuple):
    picture: Picture
    move: str
    """The move that led here, as the x and y of its start and its end in the picture's units. The first has none."""


def stills(
    kind: GameType, moves: str, marks_moves: bool, without: Mapping[str, Any] | None = None, **options: object
) -> Sequence[Still]:
    """A picture of each position of a game, without coordinates. Raises IllegalMove.

    `without` has fields of the state to leave out of the pictures, each with its empty value.
    """
    game = new_game(kind.key, 0, **options).play_all(moves.split())
    edge = game.state.size - 1
    frame = Frame(-MARGIN, -edge - MARGIN, edge + 2 * MARGIN, edge + 2 * MARGIN)
    found = []
    # These are as written, while the game has turned some round into their usual order.
    for played, move in enumerate((None, *map(Move.parse, moves.split()))):
        display = BoardDisplay(game.states[played - 1], move) if marks_moves and move else BoardDisplay()
        state: Any = game.states[played]
        picture = kind.board.draw(replace(state, **without) if without else state, display)
        parts = [part for part in picture.flattened() if not (isinstance(part, Label) and part.small_print)]
        found.append(Still(Picture(frame, parts), " ".join(f"{end.col} {-end.row}" for end in move or ())))
    return found


def link_mark(kind: GameType) -> str:
    """How a link to a game of this kind spells its first tag, `Game`. The loader reads no more of a link than that."""
    return game_link.body_of([("Game", kind.name)], (), 2)[1:3]
