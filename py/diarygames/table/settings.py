"""The player's settings, kept as one JSON object. Keys that this release does not know are kept too."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from diarygames.table.store import PREFIX, Store, StoreError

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

    def _all(self) -> dict[str, Any]:
        return _parsed(self._store.get(KEY) or "{}") | self._unsaved


@lru_cache(maxsize=1)
def _parsed(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
