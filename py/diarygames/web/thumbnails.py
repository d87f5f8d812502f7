"""A saved game as a row of a list: a small picture, who is playing, and how it stands."""

from pyscript import window

from diarygames.core.words import counted, spoken
from diarygames.display.board import View
from diarygames.display.picture import Shape
from diarygames.play import distant
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE
from diarygames.web.board import renderer as painter
from diarygames.web.platform.dom import Element, clone
from diarygames.web.screens import settings as preferences

THUMBNAIL_PIXELS = 64


def game_row(table: Table) -> Element:
    game = table.game
    standing = _standing(table) + f" · {counted(len(game.moves), 'move')}" * bool(table.next_player and game.moves)
    date = game.tags.get("Date", "")[:10]
    row = clone("game-row", game=game.kind.name, date=date, players=players(table), standing=standing)
    row.querySelector("a").href = f"#/games/{table.id}"
    picture = game.kind.board.draw(game.state, View(aids=not (table.next_player and preferences.is_on("pencil"))))
    unlabelled = picture._replace(parts=[part for part in picture.flattened() if isinstance(part, Shape)])
    painter.paint(row.querySelector("canvas"), unlabelled, round(THUMBNAIL_PIXELS * window.devicePixelRatio))
    return row


def players(table: Table) -> str:
    return " against ".join(table.names) if len(table.names) == 2 else spoken(table.names)


def _standing(table: Table) -> str:
    if distant.is_unsent(table):
        return f"Not yet sent to {spoken(distant.recipients(table))}"
    if table.next_player is None:
        is_stopped = not table.game.state.is_over and "Resigned" not in table.game.tags
        return "Stopped. " * is_stopped + table.verdict()[0]
    name = table.names[table.game.state.mover]
    if table.next_player == DISTANT:
        return f"Waiting for {name}"
    return "Your move" if table.next_player == HERE and table.players.count(HERE) == 1 else f"{name} to move"
