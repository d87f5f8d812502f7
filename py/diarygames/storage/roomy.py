"""Making room in a full store, and writing several things at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from diarygames.storage.store import PREFIX, Store, StoreError
from diarygames.storage.trash import deleted_in

REVIEW_KEY = f"{PREFIX}review:"


class RoomyStore:
    """A store in which reviews, and then deleted games from the oldest on, make way for whatever would not fit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._watches: list[dict[str, str | None]] = []
        """For each `all_or_nothing` that is open, what the changed keys held before."""

    def get(self, key: str) -> str | None:
        return self._store.get(key)

    def names(self) -> Sequence[str]:
        return self._store.names()

    def get_all(self, keys: Sequence[str]) -> dict[str, str]:
        return self._store.get_all(keys)

    def set(self, key: str, value: str) -> None:
        self._note(key)
        try:
            self._store.set(key, value)
        except StoreError:
            if key.startswith(REVIEW_KEY):
                raise
            reviews = sorted(name for name in self.names() if name.startswith(REVIEW_KEY))
            with self.all_or_nothing():
                self._set_in_place_of([*reviews, *(each.key for each in deleted_in(self._store))], key, value)

    def remove(self, key: str) -> None:
        self._note(key)
        self._store.remove(key)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If a write fails, everything is as it was before."""
        before: dict[str, str | None] = {}
        self._watches.append(before)
        try:
            yield
        except StoreError:
            # What shrinks goes first, to leave room for what grows.
            for key in sorted(before, key=lambda key: len(before[key] or "") - len(self.get(key) or "")):
                if (value := before[key]) is None:
                    self._store.remove(key)
                elif value != self.get(key):
                    self._store.set(key, value)
            raise
        finally:
            self._watches.pop()

    def _set_in_place_of(self, others: Sequence[str], key: str, value: str) -> None:
        for other in others:
            self.remove(other)
            with suppress(StoreError):
                return self._store.set(key, value)
        return self._store.set(key, value)

    def _note(self, key: str) -> None:
        for before in self._watches:
            before.setdefault(key, self.get(key))
