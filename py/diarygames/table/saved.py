"""The stored form of one table. docs/storage.md describes it."""

import json
from typing import Any

from diarygames.computer.levels import LEVELS
from diarygames.core import IllegalMove, Move, RecordError
from diarygames.records.reader import load
from diarygames.table.table import HUMAN, REMOTE, Table

VERSION = 1


def encode(table: Table, now: float) -> str:
    return json.dumps(
        {
            "version": VERSION,
            "record": table.game.dump(),
            "players": table.players,
            "undone": [str(move) for move in table.undone],
            "helped": table.helped,
            "sent": table.sent,
            "updated": int(now * 1000),
            "game": table.game.kind.key,
            "moves": len(table.game.moves),
            "finished": table.mover is None,
        },
        separators=(",", ":"),
    )


def fields(text: str) -> dict[str, Any]:
    """The stored fields, without replaying the game. Raises RecordError."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("version"), int):
        raise RecordError("This saved game is damaged.")
    if data["version"] > VERSION:
        raise RecordError("This game was saved by a newer version of Diary Games.")
    types = {"record": str, "players": list, "undone": list, "helped": bool, "sent": int, "updated": int}
    types |= {"game": str, "moves": int, "finished": bool}
    if not all(isinstance(data.get(name), kind) for name, kind in types.items()):
        raise RecordError("This saved game is damaged.")
    return data


def decode(text: str) -> Table:
    """Raises RecordError."""
    data = fields(text)
    try:
        game = load(data["record"])
        undone = tuple(map(Move.parse, data["undone"]))
        if undone:
            game.play_all(undone)
    except (RecordError, IllegalMove) as error:
        raise RecordError(f"This saved game is damaged. {error}") from None
    players = tuple(data["players"])
    seated = len(players) == len(game.names) and all(player in (HUMAN, REMOTE, *LEVELS) for player in players)
    if not seated or "Id" not in game.tags or not 0 <= data["sent"] <= len(game.moves):
        raise RecordError("This saved game is damaged.")
    return Table(game, players, undone, data["helped"], data["sent"])
