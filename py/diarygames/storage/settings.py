"""The player's settings, kept as one JSON object. Keys that this release does not know are kept too."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from diarygames.core import RecordError
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup
from diarygames.play.table import Table
from diarygames.storage.store import PREFIX, Store, StoreError

KEY = f"{PREFIX}settings"
VERSION = 1

T = TypeVar("T")


class Settings:
    """Read from the store each time, so that tabs agree. What cannot be stored lasts until the page closes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, Any] = {}

    def get(self, name: str, default: T) -> T:
        """A setting, or the default if it is missing or of another type."""
        value = self._all().get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._unsaved[name] = value
        with suppress(StoreError):
            self._store.set(KEY, json.dumps({"version": VERSION, **self._all()}))
            self._unsaved.clear()

    def last_lineup(self, kind: GameType) -> Lineup:
        """The choices of the last game that was started, or the defaults if they cannot be used."""
        stored: dict[str, object] = self.get(f"last-{kind.key}", {})
        lineup = Lineup.from_query({key: str(value) for key, value in stored.items()})
        try:
            lineup.start(kind)
        except RecordError:
            return Lineup({})
        return lineup

    def remember_lineup(self, table: Table) -> None:
        self.set(f"last-{table.game.kind.key}", Lineup.of(table).as_query())

    def _all(self) -> dict[str, Any]:
        return _parsed(self._store.get(KEY) or "{}") | self._unsaved


@lru_cache(maxsize=1)
def _parsed(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
