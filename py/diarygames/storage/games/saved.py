"""The stored form of a game, and its merge. docs/formats.md describes the form."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from diarygames.core import IllegalMove, Move, RecordError
from diarygames.i18n import N_, _, sentences
from diarygames.play import distant, merge, results
from diarygames.play.player import Computer, Player, is_auto, player_named
from diarygames.play.table import Table
from diarygames.records.bounded_json import Fields, as_json, fields_in
from diarygames.records.replica import Replica, read_replica, write_dots
from diarygames.records.text.reader import load
from diarygames.storage.store import LAST_STAMP, Kind

VERSION = 3
EMPTY, GOING, WAITING, FINISHED, DELETED = "empty", "going", "waiting", "finished", "deleted"
PLAYED = (GOING, WAITING, FINISHED)

_DAMAGED = N_("This saved game is damaged.")
_TYPES: dict[str, type] = {"game": str, "stage": str, "outcome": str, "record": str}
_TYPES |= {"players": list, "undone": list, "helped": bool, "sent": int, "shared": bool}
_ABOUT_THE_COPY = ("version", "updated", "Id", "seen", "dots", "others", "writers")


class SavedGame(NamedTuple):
    record_id: str
    """The record's Id tag, which the lines of one game share."""
    updated: int
    snapshots: Replica[str]
    """The table, as `snapshot` writes it. There are several after changes that crossed, and none once it is deleted."""


class Summary(NamedTuple):
    """What lists need to know of a game, stored beside its record so that they need not replay it."""

    updated: int
    id: str
    stage: str
    record_id: str
    game: str = ""
    outcome: str = ""
    has_diverged: bool = False
    """Two tabs have made different moves, and the lines are still to be separated."""
    match: str = ""
    """The record's Match tag."""


class Branch(NamedTuple):
    """One way that a game has gone, and the snapshots that are parts of it."""

    table: Table | RecordError
    snapshots: list[str]


def snapshot(table: Table) -> str:
    auto = [seat for seat, player in enumerate(table.players) if is_auto(player)]
    optional = {"unclaimed": table.unclaimed, "foreign": table.foreign, "auto": auto}
    optional |= {"entered": table.entered, "call": table.is_on_call, "copied": table.copied}
    return as_json(
        {
            "game": table.game.kind.key,
            "stage": stage(table),
            "outcome": results.outcome(table),
            "record": table.game.dump(),
            "players": [str(player) for player in table.players],
            "undone": [str(move) for move in table.undone],
            "helped": table.helped,
            "sent": table.sent,
            "shared": table.shared,
            **{name: value for name, value in optional.items() if value},
        }
    )


def stage(table: Table) -> str:
    if not (table.game.moves or table.undone or table.shared or table.game.result):
        return EMPTY
    if distant.waits_here(table):
        return WAITING
    return GOING if table.next_player else FINISHED


def has_no_moves(saved: SavedGame) -> bool:
    """It was only opened. A deleted game is not such a one."""
    return {json.loads(text)["stage"] for text in saved.snapshots.items} == {EMPTY}


def table_of(game_id: str, saved: SavedGame) -> Table:
    """Raises RecordError."""
    table = branches(saved)[0].table if saved.snapshots.items else RecordError(_("This game was deleted."))
    if isinstance(table, RecordError):
        raise table
    return replace(table, key=game_id)


def branches(saved: SavedGame) -> list[Branch]:
    """A game's snapshots, put together as far as they can be. Every device finds the same, in the same order."""
    found: list[Branch] = []
    damaged: list[Branch] = []
    for text in sorted(saved.snapshots.items, key=_precedence):
        try:
            table = _table_in(text)
        except RecordError as error:
            damaged.append(Branch(error, [text]))
            continue
        for at, (own, parts) in enumerate(found):
            if isinstance(own, Table) and (both := merge.reconciled(own, table)):
                found[at] = Branch(both, [*parts, text])
                break
        else:
            found.append(Branch(table, [text]))
    return found + damaged


def _precedence(text: str) -> tuple[int, bool, str]:
    """Of two snapshots with the same moves, the one that knows of more sending, or of help, stands."""
    data = json.loads(text)
    return -data["sent"], not data["helped"], text


@lru_cache(maxsize=4)
def _table_in(text: str) -> Table:
    data = json.loads(text)
    try:
        game = load(data["record"])
        players = _players(data)
        undone = tuple(Move.parse(str(move)) for move in data["undone"])
        if undone:
            game.play_all(undone)
    except (RecordError, IllegalMove) as error:
        raise RecordError(sentences(_(_DAMAGED), str(error))) from None
    if len(players) != len(game.names) or "Id" not in game.tags or not 0 <= data["sent"] <= distant.steps(game):
        raise RecordError(_(_DAMAGED))
    unclaimed, foreign = data.get("unclaimed") is True, data.get("foreign") is True
    table = Table(game, players, undone, data["helped"], data["sent"], data["shared"], "", unclaimed, foreign)
    entered = data["entered"] if isinstance(data.get("entered"), list) else []
    numbers = tuple(number for number in range(len(game.moves)) if number in entered)
    copied = data["copied"] if isinstance(data.get("copied"), int) else 0
    return replace(table, entered=numbers, is_on_call=data.get("call") is True, copied=copied)


def _players(data: Fields) -> tuple[Player, ...]:
    auto = data["auto"] if isinstance(data.get("auto"), list) else []
    players = enumerate(player_named(str(word)) for word in data["players"])
    return tuple(Computer(each.level, seat in auto) if isinstance(each, Computer) else each for seat, each in players)


def _encode(saved: SavedGame) -> str:
    items = sorted(saved.snapshots.items.items())
    first, *others = [json.loads(text) | {"dots": write_dots(dots)} for text, dots in items] or [{"stage": DELETED}]
    head = {"version": VERSION, "updated": saved.updated, "Id": saved.record_id}
    seen = write_dots(saved.snapshots.seen.items())
    return as_json({**head, **first, "seen": seen, **({"others": others} if others else {})})


def _decode(game_id: str, text: str) -> SavedGame:
    data = _fields(text)
    parts = [] if data["stage"] == DELETED else [data, *data.get("others", ())]
    texts = [as_json({name: value for name, value in part.items() if name not in _ABOUT_THE_COPY}) for part in parts]
    if data["version"] < VERSION:
        return SavedGame(data["Id"], data["updated"], Replica.from_text(texts, text))
    try:
        snapshots = read_replica(data["seen"], zip(texts, (part.get("dots") for part in parts), strict=True))
    except ValueError:
        raise RecordError(_(_DAMAGED)) from None
    return SavedGame(data["Id"], data["updated"], snapshots)


def _merge(one: SavedGame, other: SavedGame) -> SavedGame:
    updated, record_id = max((one.updated, one.record_id), (other.updated, other.record_id))
    return SavedGame(record_id, updated, one.snapshots.merged(other.snapshots))


def _summarize(game_id: str, text: str) -> Summary:
    data, has_diverged = _fields(text), False
    if data["stage"] == DELETED:
        return Summary(data["updated"], game_id, DELETED, data["Id"])
    if "others" in data:
        saved = _decode(game_id, text)
        has_diverged = len(branches(saved)) > 1
        with suppress(RecordError):
            data |= json.loads(snapshot(table_of(game_id, saved)))
    match = data["record"].partition('[Match "')[2].partition('"')[0]
    listed = data["stage"], data["Id"], data["game"], data["outcome"]
    return Summary(data["updated"], game_id, *listed, has_diverged, match)


def _fields(text: str) -> Fields:
    data = fields_in(text)
    if data is None or not isinstance(data.get("version"), int):
        raise RecordError(_(_DAMAGED))
    if data["version"] > VERSION:
        raise RecordError(_("This game was saved by a newer version of Diary Games."))
    updated, others = data.get("updated"), data.get("others", [])
    if not (isinstance(updated, int) and isinstance(data.get("Id"), str) and isinstance(others, list)):
        raise RecordError(_(_DAMAGED))
    is_deleted = data["version"] == VERSION and data.get("stage") == DELETED
    if (data["version"] == VERSION and "seen" not in data) or not (is_deleted or all(map(_is_whole, [data, *others]))):
        raise RecordError(_(_DAMAGED))
    if not 0 <= updated <= LAST_STAMP:
        data["updated"] = 0
    return data


def _is_whole(part: object) -> bool:
    has_types = isinstance(part, dict) and all(map(isinstance, map(part.get, _TYPES), _TYPES.values()))
    return has_types and isinstance(part, dict) and part["stage"] in (EMPTY, GOING, WAITING, FINISHED)


SAVED_GAMES = Kind("game", _decode, _encode, _merge, _summarize)
