"""The browser's storage, as the store's `Backend`. pwa/loader/storage.js has read it while Python started."""

import json
from collections.abc import Mapping, Sequence
from functools import cache

import _loader
from pyodide.ffi import create_once_callable, create_proxy
from pyscript import window

from diarygames.storage.backend import Done, Listener, Trouble


class BrowserStorage:
    """Lists cross to and from JavaScript as one JSON text: a call for each member would take several times as long."""

    def __init__(self) -> None:
        self._storage = _loader.storage

    @property
    def is_whole(self) -> bool:
        return bool(self._storage.isWhole())

    def list_keys(self) -> Sequence[str]:
        return list(json.loads(self._storage.keys()))

    def read(self, keys: Sequence[str]) -> Sequence[str | None]:
        return list(json.loads(self._storage.read(json.dumps(keys))))

    def commit(self, added: Mapping[str, str], removed: Sequence[str], on_done: Done) -> None:
        change = json.dumps([added, removed])
        if self._storage.commitAtOnce(change):
            on_done(None)
        else:
            self._storage.commit(change, create_once_callable(lambda cause: on_done(Trouble(cause) if cause else None)))

    def listen(self, listener: Listener) -> None:
        self._storage.listen(create_proxy(lambda change: listener(*json.loads(change))))


@cache
def ask_to_be_kept() -> None:
    """Nothing relies on the answer."""
    manager = getattr(window.navigator, "storage", None)
    if hasattr(manager, "persist") and manager:
        manager.persist().catch(window.Boolean)


def note_place(text: str) -> None:
    _loader.storage.notePlace(text)


def noted_place() -> str | None:
    return text if isinstance(text := _loader.storage.notedPlace(), str) else None
