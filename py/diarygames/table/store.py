"""What the table needs of the place where things are kept."""

from collections.abc import Iterable
from typing import Protocol

PREFIX = "diarygames:"
"""All of an owner's Pages sites share one storage, so every key carries our name."""


class StoreError(Exception):
    """The store is full or blocked. The message says which, to the player."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """Raises StoreError."""

    def remove(self, key: str) -> None: ...

    def names(self) -> Iterable[str]:
        """Every key, those of other sites included."""


class MemoryStore:
    """A store that lasts as long as the program."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def names(self) -> Iterable[str]:
        return list(self.items)
