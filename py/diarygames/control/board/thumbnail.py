"""A small picture of a game, for a list."""

from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Picture, Shape
from diarygames.records.game import Game


def thumbnail(game: Game, aids: bool) -> Picture:
    picture = game.kind.board.draw(game.state, BoardDisplay(aids=aids))
    return picture._replace(parts=[part for part in picture.flattened() if isinstance(part, Shape)])
