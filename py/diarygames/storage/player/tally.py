"""The tally of wins among people who play together. docs/formats.md describes the stored form."""

import json
from contextlib import suppress
from typing import NamedTuple

from diarygames.core.words import plain
from diarygames.i18n import N_
from diarygames.play import series
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.records.bounded_json import is_too_deep
from diarygames.storage import lists
from diarygames.storage.store import Store

VERSION = 1
TALLY = lists.lists_kind("tally", N_("The tally of your games together is damaged."))
_GAMES = "games"


class _Counted(NamedTuple):
    record_id: str
    endings: int
    """How often the game has ended. After an undo it may end differently, and then the latest ending stands."""
    evening: int
    people: list[str]
    winners: list[str]


class Score(NamedTuple):
    seat: int
    this_evening: int
    ever: int


class Tally(NamedTuple):
    scores: list[Score]
    games_this_evening: int
    games: int


def count_game(store: Store, table: Table, evening: int, is_latest: bool) -> None:
    """Add a finished game between people, once. Only the latest line of a game changes who won it."""
    result, record_id = table.game.result, table.game.tags["Id"]
    if result is None or table.foreign or len(table.people) < 2 or HERE not in table.players:
        return
    games = counted_games(store)
    people, earlier = _people(table, games), games.get(record_id)
    is_draw = len(result.winners) == len(table.players)
    winners = [] if is_draw else sorted(person for seat, person in people.items() if seat in result.winners)
    if earlier is None or (is_latest and earlier.winners != winners):
        counted = _Counted(record_id, earlier.endings + 1 if earlier else 1, evening, sorted(people.values()), winners)
        lists.add(store, TALLY, VERSION, _GAMES, json.dumps(counted, ensure_ascii=False, separators=(",", ":")))


def tally_for(store: Store, table: Table, evening: int) -> Tally:
    """The wins of a table's people, in all the games that exactly these people have played."""
    games = counted_games(store)
    people = _people(table, games)
    theirs = [game for game in games.values() if game.people == sorted(people.values())]
    latest = [game for game in theirs if game.evening == evening]
    wins = ([sum(person in game.winners for game in some) for some in (latest, theirs)] for person in people.values())
    return Tally([Score(seat, *own) for seat, own in zip(people, wins, strict=True)], len(latest), len(theirs))


def _people(table: Table, games: dict[str, _Counted]) -> dict[int, str]:
    """Who sits in each person's seat. People without names of their own are known only through a run of rematches."""
    given = table.given_names
    names = {seat: plain(given[seat]).casefold() for seat in table.people}
    if all(names.values()) and len({*names.values()}) == len(names):
        return names
    rematch, chairs = series.rematch_of(table.game), series.chairs(table.game)
    first_id = rematch.after if rematch else table.game.tags["Id"]
    if rematch and first_id in games:
        first_id = games[first_id].people[0].partition("\t")[2]
    return {seat: f"{chairs[seat]}\t{first_id}" for seat in table.people}


def counted_games(store: Store) -> dict[str, _Counted]:
    """By the record's Id. A line that makes no sense is passed over, and kept."""
    games = []
    for line in lists.listed(store, TALLY, _GAMES):
        with suppress(ValueError):
            match json.loads(line) if isinstance(line, str) and not is_too_deep(line) else None:
                case [str(), int(), int(), [_, *_] as people, list(winners)] as fields:
                    if all(isinstance(person, str) for person in people + winners):
                        games.append(_Counted(*fields))
    # Two devices may each have counted the game, on different evenings. The earlier stands.
    return {game.record_id: game for game in sorted(games, key=lambda game: (game.endings, -game.evening, game))}
