"""Storing a game that comes from outside. It continues the stored game that it belongs to, and writes over no other."""

from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import replace
from re import fullmatch
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.play import distant, merge
from diarygames.play.naming import players_in
from diarygames.play.player import DISTANT
from diarygames.play.table import Table, new_id
from diarygames.records.bounded_json import checksum
from diarygames.records.game import Game
from diarygames.storage.library import Library
from diarygames.storage.saved import SAVED_GAMES


class Arrival(NamedTuple):
    table: Table
    note: str = ""
    """What the player should be told, if the game is not simply the one that arrived."""


def is_fit_id(text: str) -> bool:
    """It can stand in an address."""
    return bool(fullmatch("[0-9A-Za-z_-]{1,64}", text))


def free_id(wanted: str, taken: Container[str]) -> str:
    """The wanted id, if it is free and fit for an address."""
    return wanted if wanted not in taken and is_fit_id(wanted) else new_id()


def lines_among(library: Library, ids: Iterable[str], game: Game) -> list[Table]:
    """Those of some stored games that can be read, and start as this one does. The longest comes first."""
    tables = []
    for game_id in ids:
        with suppress(RecordError):
            tables.append(library.read(game_id))
    alike = [table for table in tables if table.game.states[0] == game.states[0]]
    return sorted(alike, key=lambda table: distant.steps(table.game), reverse=True)


def lines_of(library: Library, game: Game) -> list[Table]:
    return lines_among(library, (each.id for each in library.summaries() if each.record_id == game.tags["Id"]), game)


def receive(library: Library, game: Game, by_link: bool) -> Arrival:
    if not game.tags.get("Id"):
        # A checksum, so that the same record finds its game the next time.
        game = game.tagged({"Id": f"r{checksum(game.dump())}"})
    known = lines_of(library, game)
    fitting = [(table, after) for table in known if (after := merge.continued(table, game))]
    for table, after in fitting:
        if after is table:
            is_earlier = distant.steps(game) < distant.steps(table.game)
            return Arrival(table, "That was an earlier position. Here is the latest." if is_earlier else "")
    if fitting:
        table, after = fitting[0]
        has_crossed = distant.steps(after.game) > distant.steps(game)
        return Arrival(
            _replace(library, after), "A move and the game’s end crossed. Both stand." if has_crossed else ""
        )
    if not known:
        return Arrival(_add(library, _seated(game, by_link)))
    parted = max(merge.parting(table.game, game) for table in known)
    seats = replace(known[0], game=game, undone=(), helped=True, sent=0)
    other_line = distant.as_sent(seats) if DISTANT in seats.players else seats
    note = f"This differs from your game at move {parted + 1}, so both are kept in My games."
    return Arrival(_add(library, other_line), note)


def take_rematch(library: Library, rematch: Table) -> Table:
    """Store a rematch, unless a friend's link has brought it already, or it was asked for before."""
    known = lines_of(library, rematch.game)
    if not known:
        return _add(library, rematch)
    if known[0].unclaimed and not rematch.unclaimed:
        return _replace(library, replace(known[0], players=rematch.players, unclaimed=False))
    return known[0]


def _add(library: Library, table: Table) -> Table:
    """The id of a deleted game is not free: its history is that of the copy in the trash."""
    return library.save(replace(table, key=free_id(table.game.tags["Id"], {*library.store.ids(SAVED_GAMES)})))


def _replace(library: Library, table: Table) -> Table:
    library.open(table.id)
    return library.save(table)


def _seated(game: Game, by_link: bool) -> Table:
    """A game that is new here. A record gives this device every person's seat, and a link gives it none."""
    table = Table(game, players_in(game), helped=True, foreign=game.result is not None)
    if by_link and table.people:
        return replace(distant.as_sent(distant.with_seats(table, ())), unclaimed=True)
    return table
