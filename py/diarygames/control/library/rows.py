"""A saved game as a row of a list: a small picture, who is playing, and how it stands."""

from typing import NamedTuple

from diarygames.control.base.device import Device, address_of
from diarygames.core.words import counted, isolated
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Picture, Shape
from diarygames.i18n import join_list
from diarygames.play import distant
from diarygames.play.match import match_of, verdict
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.records.game import Game
from diarygames.records.tags import one_line
from diarygames.storage.saved import SAVED_GAMES
from diarygames.storage.store import name_of


class GameRow(NamedTuple):
    id: str
    address: str
    picture: Picture
    game: str
    date: str
    players: str
    standing: str
    delete_label: str


def game_row(device: Device, table: Table) -> GameRow:
    game, standing = table.game, _standing(table)
    if table.next_player and game.moves:
        standing += f" · {counted(len(game.moves), 'move')}"
    if (match := match_of(table)) and not match.is_over:
        standing = f"Game {1 + match.is_second} of 2 · {standing}"
    return GameRow(
        id=name_of(SAVED_GAMES, table.id),
        address=address_of(table),
        picture=thumbnail(game, device.aids(table).shown),
        game=game.kind.name,
        date=isolated(one_line(game.tags.get("Date", ""))[:10]),
        players=_players(table),
        standing=standing,
        delete_label=f"Delete: {description(table)}",
    )


def thumbnail(game: Game, aids: bool) -> Picture:
    picture = game.kind.board.draw(game.state, BoardDisplay(aids=aids))
    return picture._replace(parts=[part for part in picture.flattened() if isinstance(part, Shape)])


def description(table: Table) -> str:
    return f"{table.game.kind.name}, {_players(table)}"


def _players(table: Table) -> str:
    return " against ".join(table.names) if len(table.names) == 2 else join_list(table.names)


def _standing(table: Table) -> str:
    if distant.is_unsent(table):
        return f"Not yet sent to {join_list(distant.recipients(table))}"
    if table.next_player is None:
        return f"Stopped. {verdict(table)[0]}" if table.is_stopped else verdict(table)[0]
    name = table.names[table.game.state.mover]
    if distant.can_send(table):
        return f"Waiting for {join_list(distant.recipients(table))}"
    return "Your move" if table.next_player == HERE and table.players.count(HERE) == 1 else f"{name} to move"
