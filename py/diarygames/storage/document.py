"""A JSON object under one key, such as the settings or the progress."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import Any

from diarygames.storage.store import PREFIX, Store, StoreError

DEEPEST = 32
"""How far lists and objects may be nested."""

Fields = dict[str, Any]


class Document:
    """It is read from the store each time, so that tabs agree. Fields that this release does not know are kept.

    A change that cannot be stored lasts until the page closes, and is tried again with the next.
    """

    def __init__(self, store: Store, name: str, version: int) -> None:
        self._store, self._key, self._version = store, PREFIX + name, version
        self._unsaved: list[Callable[[Fields], Fields]] = []
        self._last_read: tuple[str | None, Fields] = None, {}

    def read(self) -> Fields:
        """A damaged document is an empty one."""
        text = self._store.get(self._key)
        if text != self._last_read[0]:
            self._last_read = text, fields_in(text or "") or {}
        fields = self._last_read[1]
        for change in self._unsaved:
            fields = fields | change(fields)
        return fields

    def unsaved(self) -> dict[str, str]:
        """The text that could not be stored, by the document's name; or nothing."""
        return {self._key.removeprefix(PREFIX): self._text()} if self._unsaved else {}

    def _text(self) -> str:
        return as_json({"version": self._version, **self.read()})

    def update(self, change: Callable[[Fields], Fields]) -> None:
        """`change` is given the present fields, and returns those to set."""
        self._unsaved.append(change)
        self.retry()

    def retry(self) -> None:
        if self._unsaved:
            with suppress(StoreError):
                self._store.set(self._key, self._text())
                self._unsaved.clear()


def fields_in(text: str) -> Fields | None:
    """The JSON object that a text holds, if it holds one. All JSON from storage or from a file is read here."""
    try:
        stored = None if is_too_deep(text) else json.loads(text)
    except ValueError:
        return None
    return stored if isinstance(stored, dict) else None


def is_too_deep(text: str) -> bool:
    """`json.loads` recurses in C, and where CPython would raise RecursionError, Pyodide dies."""
    if text.count("[") + text.count("{") <= DEEPEST:
        return False
    brackets = (found[1] for found in re.finditer(r'(?s)"(?:[^"\\]++|\\.)*+"?|([][{}])', text) if found[1])
    return any(depth > DEEPEST for depth in accumulate(1 if each in "[{" else -1 for each in brackets))


def as_json(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"))
