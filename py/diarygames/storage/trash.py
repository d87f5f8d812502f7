"""Deleted games and studies, which can be brought back for a while unless their room is needed."""

import re
import time
from typing import NamedTuple

from diarygames.storage.store import PREFIX, Store, StoreError

DELETED_KEY = f"{PREFIX}deleted:"
DAYS_KEPT = 30
STUDY = "study:"
"""It stands before the id of a study, here and in the study's own key."""


class Deleted(NamedTuple):
    when: int
    """Milliseconds since 1970."""
    id: str

    @property
    def key(self) -> str:
        return f"{DELETED_KEY}{self.when}:{self.id}"

    @property
    def has_expired(self) -> bool:
        return self.when / 1000 < time.time() - DAYS_KEPT * 86_400


def deleted_under(key: str) -> Deleted | None:
    found = re.fullmatch(f"(?s){DELETED_KEY}(0|[1-9][0-9]{{0,15}}):(.*)", key) if key.startswith(DELETED_KEY) else None
    return Deleted(int(found[1]), found[2]) if found else None


def deleted_in(store: Store) -> list[Deleted]:
    """The oldest first."""
    return sorted(filter(None, map(deleted_under, store.names())))


class Trash:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[Deleted, str] = {}
        """Those for which there was no room last until the page closes."""

    def put(self, game_id: str, text: str) -> Deleted:
        deleted = Deleted(int(time.time() * 1000), game_id)
        try:
            self._store.set(deleted.key, text)
        except StoreError:
            self._unsaved[deleted] = text
        return deleted

    def contents(self) -> list[Deleted]:
        """The latest first."""
        return sorted(
            (each for each in {*deleted_in(self._store), *self._unsaved} if not each.has_expired), reverse=True
        )

    def text(self, deleted: Deleted) -> str | None:
        return self._unsaved.get(deleted, self._store.get(deleted.key))

    def remove(self, deleted: Deleted) -> None:
        self._unsaved.pop(deleted, None)
        self._store.remove(deleted.key)

    def drop_expired(self) -> None:
        for deleted in deleted_in(self._store):
            if deleted.has_expired:
                self.remove(deleted)
