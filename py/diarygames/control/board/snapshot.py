"""A position as a picture to keep or send, with the names and the scores above it."""

from diarygames.control.board.scene import Scene, scoreboard
from diarygames.core.words import plain
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label, Picture

LETTERS_ACROSS = 48
"""The most that the names of one picture may have between them."""


def snapshot(scene: Scene) -> Picture:
    game, seats = scene.game, scoreboard(scene).seats
    before, last = (game.states[-2], game.moves[-1]) if game.moves else (None, None)
    frame, parts = game.kind.board.draw(game.state, BoardDisplay(before, last, aids=scene.aids))
    unit, top, longest = frame.width / 32, -frame.top, LETTERS_ACROSS // len(seats) - 2
    labels = []
    for at, seat in enumerate(seats):
        col, name = frame.left + frame.width * (at + 0.5) / len(seats), plain(seat.name)
        name = name if len(name) <= longest else f"{name[: longest - 1]}…"
        labels += [
            Label(name, (col, top + 3.4 * unit), unit, seat.style),
            Label(seat.score, (col, top + 1.4 * unit), 2.6 * unit, seat.style, handwritten=True),
        ]
    return Picture(frame._replace(top=frame.top - 4.6 * unit, height=frame.height + 4.6 * unit), [*parts, *labels])
