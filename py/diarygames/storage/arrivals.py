"""A game leaving this device as a link or a record, and one arriving."""

from binascii import crc32
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from re import fullmatch
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.play import distant
from diarygames.play.table import Table, new_id
from diarygames.players.naming import players_in
from diarygames.players.player import DISTANT, HERE, Computer
from diarygames.records.game import Game
from diarygames.storage.library import Library


class Arrival(NamedTuple):
    table: Table
    note: str = ""
    """What the player should be told, if the game is not simply the one that arrived."""


def as_sent(table: Table) -> Table:
    """The table once its link has gone. People who shared this device now play apart: the link hands on the turn."""
    if DISTANT not in table.players and table.next_player == HERE and table.players.count(HERE) > 1:
        table = with_seats(table, [_people_in_turn(table)[-1]])
    if not distant.can_send(table):
        return table
    return replace(table, sent=distant.steps(table.game), shared=True, undone=())


def with_seats(table: Table, here: Collection[int]) -> Table:
    """The table with these people at this device, and the others far away."""
    seats = enumerate(table.players)
    players = tuple(
        player if isinstance(player, Computer) else HERE if seat in here else DISTANT for seat, player in seats
    )
    # Redo must not play a friend's moves.
    return replace(table, players=players, undone=(), sent=table.sent if DISTANT in players else 0)


def leads_to(earlier: Game, later: Game) -> bool:
    """The later game is the earlier one, or goes on from it."""
    if earlier.kind != later.kind or earlier.states[0] != later.states[0]:
        return False
    if earlier.result:
        return earlier.moves == later.moves and _ending(earlier) == _ending(later)
    return earlier.moves == later.moves[: len(earlier.moves)]


def free_id(wanted: str, taken: Collection[str]) -> str:
    """The wanted id, if it is free and fit for an address."""
    return wanted if wanted not in taken and fullmatch("[0-9A-Za-z_-]{1,64}", wanted) else new_id()


def receive(library: Library, game: Game, by_link: bool) -> Arrival:
    """Store a game from outside. It continues the stored game that it extends, and writes over no other."""
    if not game.tags.get("Id"):
        # A checksum, so that the same record finds its game the next time.
        game = game.tagged({"Id": f"r{crc32(game.dump().encode(errors='replace')):08x}"})
    summaries, relatives = library.summaries(), []
    for summary in summaries:
        if summary.record_id == game.tags["Id"]:
            with suppress(RecordError):
                relatives.append(library.read(summary.id))
    relatives = [table for table in relatives if leads_to(table.game.upto(0), game)]
    relatives.sort(key=lambda table: distant.steps(table.game), reverse=True)

    for table in relatives:
        if leads_to(game, table.game) and leads_to(table.game, game):
            return Arrival(table)
    for table in relatives:
        if leads_to(game, table.game) and (by_link or DISTANT in table.players):
            return Arrival(table, "That was an earlier position. Here is the latest.")
    for table in relatives:
        if leads_to(table.game, game):
            library.open(table.id)
            return Arrival(library.save(_continued(table, game, by_link)))

    key = free_id(game.tags["Id"], {summary.id for summary in summaries})
    if relatives:
        table = replace(_continued(relatives[0], game, by_link), key=key)
        return Arrival(library.save(table), "This differs from your game, so both are kept.")
    return Arrival(library.save(replace(_seated(game, by_link), key=key)))


def _ending(game: Game) -> tuple[str | None, ...]:
    return () if game.state.is_over else (game.tags.get("Resigned"), game.tags.get("Stopped"))


def _people_in_turn(table: Table) -> list[int]:
    """The seats of the people at this device, beginning with the next to move."""
    first, seats = table.game.state.mover, len(table.players)
    return [seat % seats for seat in range(first, first + seats) if table.players[seat % seats] == HERE]


def _seated(game: Game, by_link: bool) -> Table:
    """A game that is new here. A link gives this device the next person's seat; a record gives it them all."""
    if game.result:  # Somebody else's result stays out of the tally.
        return Table(game, (HERE,) * len(game.names))
    table = Table(game, players_in(game), helped=True)
    if not by_link or table.players.count(HERE) < 2:
        return table
    return replace(with_seats(table, _people_in_turn(table)[:1]), sent=len(game.moves), shared=True)


def _continued(table: Table, game: Game, by_link: bool) -> Table:
    """The table with the game that arrived, keeping the tags that only this device has."""
    own = table.game.upto(0).tags
    game = game.tagged({tag: value for tag, value in own.items() if tag not in game.tags})
    if DISTANT in table.players:
        return replace(table, game=game, undone=(), sent=distant.steps(game), shared=True)
    if by_link and table.players.count(HERE) > 1:
        return replace(_seated(game, by_link), key=table.id)
    return replace(table, game=game, undone=(), helped=True)
