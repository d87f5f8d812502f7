"""A match: two games on one deal, with the sides changing seats. The second game's Match tag has the first's score."""

import re
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.play.table import Table, id_from
from diarygames.play.verdict import ResultText, win_of_match

TAG, FIRST_GAME = "Match", "game 1"


class Match(NamedTuple):
    is_second: bool
    carried: tuple[int, int]
    """The first game's points: of the side that moves first in this game, and of the other."""
    totals: tuple[int, int]
    is_over: bool
    """A resignation or a loss on time loses the match, or else a player could stop the score where it suited them."""


def match_of(table: Table) -> Match | None:
    game = table.game
    found = re.fullmatch(f"(?a){FIRST_GAME}|game 2, after (\\d{{1,4}})-(\\d{{1,4}})", game.tags.get(TAG, ""))
    if not (found and table.game.state.has_two_sides):
        return None
    is_second, (first, second), scores = found[0] != FIRST_GAME, map(int, found.groups("0")), game.state.scores
    is_over = game.result is not None and (is_second or game.forfeit is not None)
    return Match(is_second, (first, second), (first + scores[0], second + scores[1]), is_over)


def as_first_game(table: Table) -> Table:
    """Raises RecordError."""
    if not table.game.state.has_two_sides:
        raise RecordError(_("A match needs two sides."))
    return replace(table, game=table.game.tagged({TAG: FIRST_GAME}))


def next_game(table: Table) -> Table:
    """What follows a finished game: the second of its match, a new match, or else a rematch."""
    match = match_of(table)
    if match is None:
        return table.rematch()
    if match.is_over:
        return as_first_game(table.rematch())
    second, value = table.rematch(same_deal=True), "game 2, after {1}-{0}".format(*match.totals)
    # However often it is asked for, and on whichever device, a match has one second game.
    return replace(second, game=second.game.tagged({TAG: value, "Id": second_id(table.game.tags["Id"], value)}))


def second_id(first_id: str, tag: str) -> str:
    """The Id of a second game, from that of the first and its own Match tag."""
    return id_from(first_id + tag)


def verdict(table: Table) -> ResultText:
    """That of a finished game, or of the match that it ends."""
    match, of_game = match_of(table), table.verdict()
    if match is None:
        return of_game
    if not match.is_over:
        return of_game._replace(reason=_("Now change seats for game 2."))
    if (result := table.game.result) and table.game.forfeit:
        return ResultText(win_of_match(table.names[result.winners[0] % 2 :: 2]), (), of_game.reason)
    low, high = sorted(match.totals)
    # Translators: {verdict} is such as "Ann wins, 13 to 7".
    reason = _("Game 2: {verdict}.", verdict=of_game.headline)
    if low == high:
        return ResultText(_("The match is drawn"), (high, low), reason, is_draw=True)
    return ResultText(win_of_match(table.names[match.totals.index(high) :: 2]), (high, low), reason)
