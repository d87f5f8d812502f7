"""What the store needs of the place where texts are kept. pwa/loader/storage.js is the browser's."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Protocol


class Trouble(Enum):
    """Why something could not be written."""

    FULL = "full"
    BLOCKED = "blocked"


Done = Callable[[Trouble | None], None]
Listener = Callable[[Sequence[str], Sequence[str]], None]
"""It is given the keys that were added, and those that were removed."""


class Backend(Protocol):
    """Texts by their keys. A key's text never changes: it is added once, and removed once."""

    @property
    def is_whole(self) -> bool:
        """False while things that were stored earlier cannot be reached."""

    def list_keys(self) -> Sequence[str]: ...

    def read(self, keys: Sequence[str]) -> Sequence[str | None]: ...

    def commit(self, added: Mapping[str, str], removed: Sequence[str], on_done: Done) -> None:
        """Make all of a change or none of it. `on_done` is called once the change is safe, which may be at once."""

    def listen(self, listener: Listener) -> None:
        """Report what other tabs commit."""


class StagingBackend:
    """A backend that shows another store's copies, and collects the changes to them."""

    is_whole = True

    def __init__(self, keys: Sequence[str], texts_of: Callable[[Sequence[str]], Mapping[str, str]]) -> None:
        self._keys, self._texts_of = keys, texts_of
        self.added: dict[str, str] = {}
        self.removed: set[str] = set()

    def list_keys(self) -> Sequence[str]:
        return self._keys

    def read(self, keys: Sequence[str]) -> Sequence[str | None]:
        texts = self._texts_of(keys)
        return [self.added.get(key, texts.get(key)) for key in keys]

    def commit(self, added: Mapping[str, str], removed: Sequence[str], on_done: Done) -> None:
        self.removed |= {key for key in removed if self.added.pop(key, None) is None}
        self.removed -= added.keys()
        self.added |= added
        on_done(None)

    def listen(self, listener: object) -> None:
        """A draft is finished before any other tab can be heard."""
