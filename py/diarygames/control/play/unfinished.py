"""Which saved games are still to be played on. A match's two games are stored apart, so each affects the other."""

from collections.abc import Iterator
from contextlib import suppress

from diarygames.core import RecordError
from diarygames.play import match
from diarygames.play.player import HERE
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library
from diarygames.storage.games.saved import Summary


def to_continue(library: Library) -> list[Summary]:
    """The unfinished games and the half-played matches. Games in which a friend waits come first, then the latest."""
    listed = [
        *library.summaries(saved.WAITING),
        *sorted([*library.summaries(saved.GOING), *_half_played(library)])[::-1],
    ]
    return [each for each in listed if not is_outdated(library, each)]


def is_outdated(library: Library, second: Summary) -> bool:
    """It is a match's second game, and the first game has since been finished with another score."""
    if second.match in ("", match.FIRST_GAME):
        return False
    firsts = (each for each in library.summaries(saved.FINISHED, saved.WAITING) if each.match == match.FIRST_GAME)
    lines = [each for each in firsts if _follows(second, each)]
    return bool(lines) and all(_second_id(library, each) not in (None, second.record_id) for each in lines)


def _half_played(library: Library) -> Iterator[Summary]:
    """The finished first games whose second game has not begun."""
    played = library.summaries(*saved.PLAYED)
    seconds = [each for each in reversed(played) if each.match not in ("", match.FIRST_GAME)]
    begun = {each.record_id for each in (*seconds, *library.summaries(saved.DELETED))}
    for first in library.summaries(saved.FINISHED):
        # A second game that was saved after the first spares the time of replaying the first.
        later = (each for each in seconds if each.updated > first.updated and each.stage == saved.FINISHED)
        if first.match == match.FIRST_GAME and not any(_follows(each, first) for each in later):
            second_id = _second_id(library, first)
            if second_id and second_id not in begun:
                yield first


def _follows(second: Summary, first: Summary) -> bool:
    return second.record_id == match.second_id(first.record_id, second.match)


def _second_id(library: Library, first: Summary) -> str | None:
    """The Id of the game that follows a first game as it now stands. It is "" if the match ended by resignation.

    None if the first game is not over, cannot be read, or was not played at this device.
    """
    with suppress(RecordError):
        table = library.read(first.id)
        if (standing := match.match_of(table)) and table.game.result and HERE in table.players and not table.foreign:
            return "" if standing.is_over else match.next_game(table).game.tags["Id"]
    return None
