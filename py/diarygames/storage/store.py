"""What the table needs of the place where things are kept."""

from collections.abc import Sequence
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

    def names(self) -> Sequence[str]:
        """Every key, those of other sites included."""

    def get_all(self, keys: Sequence[str]) -> dict[str, str]:
        """The value of each of these keys that has one."""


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

    def names(self) -> Sequence[str]:
        return list(self.items)

    def get_all(self, keys: Sequence[str]) -> dict[str, str]:
        return {key: self.items[key] for key in keys if key in self.items}
