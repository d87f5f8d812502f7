"""A match: two games on one deal, with the sides changing seats. The second game's Match tag has the first's score."""

import re
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.core.words import does
from diarygames.play.table import Table, id_from

TAG, FIRST_GAME = "Match", "game 1"


class Match(NamedTuple):
    is_second: bool
    carried: tuple[int, int]
    """The first game's points: of the side that moves first in this game, and of the other."""
    totals: tuple[int, int]
    is_over: bool
    """Whoever resigns a game gives up the match, since the score would otherwise stop where it suited them."""


def match_of(table: Table) -> Match | None:
    game = table.game
    found = re.fullmatch(f"(?a){FIRST_GAME}|game 2, after (\\d{{1,4}})-(\\d{{1,4}})", game.tags.get(TAG, ""))
    if not (found and table.game.state.has_two_sides):
        return None
    is_second, (first, second), scores = found[0] != FIRST_GAME, map(int, found.groups("0")), game.state.scores
    is_over = game.result is not None and (is_second or table.is_resigned)
    return Match(is_second, (first, second), (first + scores[0], second + scores[1]), is_over)


def as_first_game(table: Table) -> Table:
    """Raises RecordError."""
    if not table.game.state.has_two_sides:
        raise RecordError("A match needs two sides.")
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
    return replace(second, game=second.game.tagged({TAG: value, "Id": id_from(table.game.tags["Id"] + value)}))


def verdict(table: Table) -> tuple[str, str]:
    """A finished game's headline and its reason, or those of the match that it ends."""
    match, (headline, reason) = match_of(table), table.verdict()
    if match is None:
        return headline, reason
    if not match.is_over:
        return headline, "Now change seats for game 2."
    (low, high), result = sorted(match.totals), table.game.result
    if result and table.is_resigned:
        winner, score = result.winners[0], ""
    else:
        winner, score, reason = match.totals.index(high), f", {high} to {low}", f"Game 2: {headline}."
        if low == high:
            return f"The match is drawn, {high} all", reason
    name = table.sides[winner]
    return f"{does(name, 'win') if len(table.players) == 2 else f'{name} win'} the match{score}", reason
