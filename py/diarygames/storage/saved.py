"""The stored form of one table. docs/storage.md describes it."""

from collections.abc import Mapping
from typing import NamedTuple

from diarygames.core import IllegalMove, Move, RecordError
from diarygames.core.starts import HEAD_START, START_POSITION
from diarygames.play import distant, results
from diarygames.play.player import Computer, Player, is_auto, player_named
from diarygames.play.table import Table
from diarygames.records.text.reader import load
from diarygames.storage.document import Fields, as_json, fields_in

VERSION = 2
EMPTY, GOING, WAITING, FINISHED, UNREADABLE = "empty", "going", "waiting", "finished", "unreadable"

_DAMAGED = "This saved game is damaged."
_TYPES = {"record": str, "players": list, "undone": list, "helped": bool, "sent": int, "shared": bool}
_TYPES |= {"updated": int, "game": str, "stage": str, "outcome": str, "Id": str}


class Summary(NamedTuple):
    """What lists need to know of a game, stored beside its record so that they need not replay it."""

    updated: int
    id: str
    stage: str
    game: str = ""
    outcome: str = ""
    record_id: str = ""


def encode(table: Table, now: float, writers: Mapping[str, int] | None = None) -> str:
    auto = [seat for seat, player in enumerate(table.players) if is_auto(player)]
    optional = {"unclaimed": table.unclaimed, "foreign": table.foreign, "auto": auto, "writers": writers}
    return as_json(
        {
            "version": _version(table),
            "updated": int(now * 1000),
            "game": table.game.kind.key,
            "stage": stage(table),
            "outcome": results.outcome(table),
            "Id": table.game.tags["Id"],
            "record": table.game.dump(),
            "players": [str(player) for player in table.players],
            "undone": [str(move) for move in table.undone],
            "helped": table.helped,
            "sent": table.sent,
            "shared": table.shared,
            **{name: value for name, value in optional.items() if value},
        }
    )


def _version(table: Table) -> int:
    """The earliest that can hold the game, so that a tab with an older app still opens all that it can."""
    has_rung = not all(each.is_named for each in table.players if isinstance(each, Computer))
    return 2 if has_rung or {HEAD_START, START_POSITION} & table.game.tags.keys() else 1


def stage(table: Table) -> str:
    if not (table.game.moves or table.undone or table.shared or table.game.result):
        return EMPTY
    if distant.waits_here(table):
        return WAITING
    return GOING if table.next_player else FINISHED


def summary(game_id: str, text: str) -> Summary:
    try:
        data = _fields(text)
    except RecordError:
        return Summary(0, game_id, UNREADABLE)
    return Summary(data["updated"], game_id, data["stage"], data["game"], data["outcome"], data["Id"])


def decode(game_id: str, text: str) -> Table:
    """Raises RecordError."""
    data = _fields(text)
    try:
        game = load(data["record"])
        players = _players(data)
        undone = tuple(Move.parse(str(move)) for move in data["undone"])
        if undone:
            game.play_all(undone)
    except (RecordError, IllegalMove) as error:
        raise RecordError(f"{_DAMAGED} {error}") from None
    if len(players) != len(game.names) or "Id" not in game.tags or not 0 <= data["sent"] <= distant.steps(game):
        raise RecordError(_DAMAGED)
    unclaimed, foreign = data.get("unclaimed") is True, data.get("foreign") is True
    return Table(game, players, undone, data["helped"], data["sent"], data["shared"], game_id, unclaimed, foreign)


def _players(data: Fields) -> tuple[Player, ...]:
    auto = data["auto"] if isinstance(data.get("auto"), list) else []
    players = enumerate(player_named(str(word)) for word in data["players"])
    return tuple(Computer(each.rung, seat in auto) if isinstance(each, Computer) else each for seat, each in players)


def writers(text: str | None) -> dict[str, int]:
    """How often each of the last few tabs had written a game when it got this text, the text's own writer last."""
    stored = (fields_in(text or "") or {}).get("writers")
    return {tab: count for tab, count in stored.items() if isinstance(count, int)} if isinstance(stored, dict) else {}


def has_seen(text: str, other: str) -> bool:
    """Whoever wrote a text knew of the other, as far as can be told."""
    return all(writers(text).get(tab, 0) >= count for tab, count in [*writers(other).items()][-1:])


def _fields(text: str) -> Fields:
    data = fields_in(text)
    if data is None or not isinstance(data.get("version"), int):
        raise RecordError(_DAMAGED)
    if data["version"] > VERSION:
        raise RecordError("This game was saved by a newer version of Diary Games.")
    is_whole = all(map(isinstance, map(data.get, _TYPES), _TYPES.values()))
    if not is_whole or data["stage"] not in (EMPTY, GOING, WAITING, FINISHED):
        raise RecordError(_DAMAGED)
    return data
