"""Which lessons and puzzles a player has done. docs/learning.md describes the stored form."""

import json
from contextlib import suppress
from typing import Any

from diarygames.storage.store import PREFIX, Store, StoreError

KEY = f"{PREFIX}progress"
VERSION = 1


class Progress:
    """Named lists of ids. They are read from the store each time, so that tabs add to each other's.

    What cannot be stored lasts until the page closes.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, set[str]] = {}

    def ids(self, name: str) -> set[str]:
        return _ids(self._stored(), name) | self._unsaved.get(name, set())

    def add(self, name: str, new_id: str) -> None:
        self._unsaved.setdefault(name, set()).add(new_id)
        stored = self._stored()
        lists = {each: sorted(_ids(stored, each) | ids) for each, ids in self._unsaved.items()}
        with suppress(StoreError):
            self._store.set(KEY, json.dumps({"version": VERSION, **stored, **lists}, separators=(",", ":")))
            self._unsaved.clear()

    def _stored(self) -> dict[str, Any]:
        try:
            stored = json.loads(self._store.get(KEY) or "{}")
        except (ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}


def _ids(stored: dict[str, Any], name: str) -> set[str]:
    listed = stored.get(name)
    return {each for each in listed if isinstance(each, str)} if isinstance(listed, list) else set()
