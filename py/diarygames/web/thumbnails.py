"""A saved game as a row of a list: a small picture, who is playing, and how it stands."""

from pyscript import window

from diarygames.core.board import View
from diarygames.core.picture import Shape
from diarygames.core.words import counted, spoken
from diarygames.table.table import HUMAN, Table
from diarygames.web import painter
from diarygames.web.dom import Element, clone

THUMBNAIL_PIXELS = 64


def game_row(table: Table) -> Element:
    game, names = table.game, table.names
    if table.mover is None:
        standing = table.verdict()[0]
    else:
        name = names[game.state.to_move or 0]
        standing = "Your move" if name == "You" and table.mover == HUMAN else f"{name} to move"
    players = " against ".join(names) if len(names) == 2 else spoken(names)
    row = clone(
        "game-row", game=game.kind.name, players=players, standing=f"{standing} · {counted(len(game.moves), 'move')}"
    )
    row.querySelector("a").href = f"#/games/{table.id}"
    picture = game.kind.board.draw(game.state, View())
    unlabelled = picture._replace(parts=[part for part in picture.parts if isinstance(part, Shape)])
    painter.paint(row.querySelector("canvas"), unlabelled, round(THUMBNAIL_PIXELS * window.devicePixelRatio))
    return row
