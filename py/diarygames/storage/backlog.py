"""Texts that are stored whole, now or as soon as there is room."""

from collections.abc import Callable

from diarygames.storage.store import PREFIX, Store, StoreError


class Backlog:
    """A text's name is its key without the prefix, as in the export."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved: dict[str, str] = {}
        self.trouble = ""
        """Why those could not be stored."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when that has changed."""

    def get(self, name: str) -> str | None:
        return self.unsaved.get(name) or self.store.get(PREFIX + name)

    def beginning(self, start: str) -> dict[str, str]:
        """The texts whose names begin so, by the rest of their names."""
        stored = self.store.get_all([key for key in self.store.names() if key.startswith(PREFIX + start)])
        named = {key.removeprefix(PREFIX): text for key, text in stored.items()} | self.unsaved
        return {name.removeprefix(start): text for name, text in named.items() if name.startswith(start)}

    def put(self, name: str, text: str) -> None:
        self.unsaved[name] = text
        self.retry()

    def remove(self, name: str) -> None:
        self.unsaved.pop(name, None)
        self.store.remove(PREFIX + name)
        self.retry()

    def retry(self) -> None:
        trouble = ""
        try:
            for name in [*self.unsaved]:
                self.store.set(PREFIX + name, self.unsaved[name])
                del self.unsaved[name]
        except StoreError as error:
            trouble = str(error)
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()
