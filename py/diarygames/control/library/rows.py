"""A saved game as a row of a list: a small picture, who is playing, and how it stands."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from diarygames.control.base.device import Device, address_of
from diarygames.control.board.thumbnail import thumbnail
from diarygames.control.play.unfinished import is_outdated
from diarygames.core.words import isolated
from diarygames.drawing.picture import Picture
from diarygames.i18n import _, date, is_you, join_list, ngettext, sentences
from diarygames.play import distant, merge
from diarygames.play.match import match_of, verdict
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.records.game import Game
from diarygames.records.tags import one_line
from diarygames.storage.games.saved import SAVED_GAMES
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
    note: str = ""
    """What tells this game from another that looks the same."""


def game_row(device: Device, table: Table) -> GameRow:
    game, match = table.game, match_of(table)
    facts = [_standing(table)]
    if table.next_player and game.moves:
        facts.append(ngettext("{count} move", "{count} moves", len(game.moves)))
    if match and not match.is_over:
        facts.insert(0, _("Game {number} of 2", number=1 + match.is_second))
    return GameRow(
        id=name_of(SAVED_GAMES, table.id),
        address=address_of(table),
        picture=thumbnail(game, device.aids(table).shown),
        game=_(game.kind.name),
        date=date_of(game),
        players=_players(table),
        standing=in_a_row(facts),
        delete_label=delete_label(description(table)),
        note=_note(device, table),
    )


def date_of(game: Game) -> str:
    """In the player's language. A record from elsewhere may hold any text as its date, which is shown as it is."""
    text = one_line(game.tags.get("Date", ""))[:10]
    if found := re.fullmatch(r"(?a)(\d{4})[-./](0[1-9]|1[0-2])[-./](0[1-9]|[12]\d|3[01])", text):
        return date(int(found[1]), int(found[2]), int(found[3]))
    return isolated(text)


def in_a_row(facts: Iterable[str]) -> str:
    """Short facts that each stand alone."""
    return " · ".join(facts)


def description(table: Table) -> str:
    return in_a_row([_(table.game.kind.name), _players(table)])


def delete_label(title: str) -> str:
    return _("Delete: {title}", title=title)


def _players(table: Table) -> str:
    if len(table.names) > 2:
        return join_list(table.names)
    first, second = sorted(table.names, key=is_you, reverse=True)
    # Translators: A title. The first name may be "You".
    return _("{first} against {second}", first=first, second=second)


def _standing(table: Table) -> str:
    if distant.is_unsent(table):
        return _("Not yet sent to {players}", players=join_list(distant.recipients(table)))
    if table.next_player is None:
        headline = verdict(table).headline
        return sentences(_("Stopped."), headline) if table.is_stopped else headline
    if distant.can_send(table):
        return _("Waiting for {players}", players=join_list(distant.recipients(table)))
    if table.next_player == HERE and table.players.count(HERE) == 1:
        return _("Your move")
    return _("{player} to move", player=table.names[table.game.state.mover])


def _note(device: Device, table: Table) -> str:
    library, moves, record_id = device.library, table.game.moves, table.game.tags["Id"]
    own = library.store.summary(SAVED_GAMES, table.id)
    if own and is_outdated(library, own):
        return _("Game 1 has since ended differently.")
    if not any(each.record_id == record_id and each.id != table.id for each in library.summaries()):
        return ""
    others = [other.game for other in library.lines_of(table.game) if other.id != table.id]
    shared = max((merge.parting(table.game, other) for other in others), default=len(moves))
    if shared < len(moves):
        # Translators: Two saved games begin with the same moves. This names the first move that only this one has.
        return _("With {move} as move {number}", move=isolated(str(moves[shared])), number=shared + 1)
    return ""
