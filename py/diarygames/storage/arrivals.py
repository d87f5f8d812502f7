"""Storing a game that comes from outside. It continues the stored game that it belongs to, and writes over no other."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.i18n import _, sentences
from diarygames.play import distant, merge, series
from diarygames.play.naming import players_in
from diarygames.play.player import DISTANT, HERE
from diarygames.play.table import Table
from diarygames.records.bounded_json import checksum
from diarygames.records.game import Game
from diarygames.storage.deleting import delete
from diarygames.storage.games.library import Library
from diarygames.storage.games.saved import SAVED_GAMES
from diarygames.storage.store import name_of


class Arrival(NamedTuple):
    table: Table
    note: str = ""
    """What the player should be told, if the game is not simply the one that arrived."""


def receive(library: Library, game: Game, by_link: bool) -> Arrival:
    is_distant = by_link or game.tags.get(distant.TAG) == "yes"
    if game.tags.get(distant.TAG) == "yes":
        game = game.tagged({distant.TAG: None})
    if not game.tags.get("Id"):
        # A checksum, so that the same record finds its game the next time.
        game = game.tagged({"Id": f"r{checksum(game.dump())}"})
    known = library.lines_of(game)
    if not known:
        table, note = _seated(library, game, is_distant)
        return Arrival(library.add(table), note)
    fitting = [(table, after) for table in known if (after := merge.continued(table, game))]
    if settled := _settle_call(library, fitting[0][0] if fitting else known[0], game):
        return settled
    for table, after in fitting:
        if after is table:
            is_earlier = distant.steps(game) < distant.steps(table.game)
            return Arrival(table, _("That was an earlier position. Here is the latest.") if is_earlier else "")
    if fitting:
        table, after = fitting[0]
        has_crossed = distant.steps(after.game) > distant.steps(game)
        note = _("A move and the game’s end crossed. Both stand.") if has_crossed else ""
        return Arrival(library.overwrite(after), note)
    return _add_line(library, known, game)


def _settle_call(library: Library, own: Table, game: Game) -> Arrival | None:
    """Where two boards have come apart on a call, the one on which the move was really made is right."""
    at, moves = merge.parting(own.game, game), len(own.game.moves)
    if at == len(game.moves):
        is_ahead = at in own.entered and not game.result
        note = _("Their board does not have move {number}. If nobody made it, take it back.", number=at + 1)
        return Arrival(own, note) if is_ahead else None
    if at == moves:
        if not own.is_on_call or (wrong := distant.first_misheard(own, game)) is None:
            return None
        note = _("They entered move {number} before you made it. Ask them to take it back.", number=wrong + 1)
        return Arrival(library.overwrite(merge.continued(own, game.upto(wrong)) or own), note)
    if at in own.entered:
        right = distant.corrected(own, game, at)
        with library.store.together():
            # The moves that followed the wrong one can still be brought back from the trash.
            delete(library.store, name_of(SAVED_GAMES, library.add(own).id))
            note = _("Their link corrects move {number}.", number=at + 1)
            if (wrong := distant.first_misheard(own, game)) is not None:
                note = sentences(note, _("They must take back move {number}.", number=wrong + 1))
            return Arrival(library.overwrite(right), note)
    if at >= own.sent and (own.entered or own.is_on_call):
        return Arrival(own, _("They entered your move {number} wrongly. Send them your link.", number=at + 1))
    return None


def _add_line(library: Library, known: list[Table], game: Game) -> Arrival:
    parted = max(merge.parting(table.game, game) for table in known)
    seats = replace(known[0], game=game, undone=(), helped=True, sent=0, entered=())
    other_line = distant.as_sent(seats) if DISTANT in seats.players else seats
    note = _("This differs from your game at move {number}, so both are kept in My games.", number=parted + 1)
    return Arrival(library.add(other_line), note)


def _seated(library: Library, game: Game, is_distant: bool) -> Arrival:
    """A game that is new here. If the people played it apart, this device has to know or ask which of them it is."""
    table = Table(game, players_in(game), helped=True, foreign=game.result is not None)
    if not (is_distant and table.people):
        return Arrival(table)
    table = distant.as_sent(distant.with_seats(table, ()))
    if (earlier := _game_before(library, table)) is None:
        return Arrival(replace(table, unclaimed=True))
    here = [(seat + 1) % len(table.players) for seat, player in enumerate(earlier.players) if player == HERE]
    note = _("The last game is not finished here. Ask for the link with its result.") if earlier.next_player else ""
    return Arrival(distant.with_seats(table, here), note)


def _game_before(library: Library, rematch: Table) -> Table | None:
    """The distant game that a rematch follows, if this device has it and knows who played here."""
    tag, seats = series.rematch_of(rematch.game), len(rematch.players)
    for summary in library.summaries() if tag else ():
        if tag and summary.record_id == tag.after:
            with suppress(RecordError):
                earlier = library.read(summary.id)
                is_same_table = sorted((seat + 1) % seats for seat in earlier.people) == rematch.people
                if is_same_table and DISTANT in earlier.players and not earlier.unclaimed:
                    return earlier
    return None
