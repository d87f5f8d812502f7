"""The file that holds all that the app keeps. pwa/loader/rescue.js writes the same; docs/storage.md describes it."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.storage.document import fields_in, is_too_deep
from diarygames.storage.store import PREFIX, Store

FILE_NAME = "diary-games.txt"
VERSION = 2
MAX_BYTES = 30_000_000
"""More than any browser's storage holds, with every character escaped."""
TOO_BIG = "This file is too big to be a record or an export of Diary Games."
TOO_DEEP = "This export is nested more deeply than any that Diary Games writes. Nothing was imported."
_GAME = "game:"
_ABOUT_THIS_DEVICE = ("failed-starts",)


class Export(NamedTuple):
    """Each text is as it is stored, so that a damaged one goes too."""

    games: Mapping[str, str]
    """By id."""
    other: Mapping[str, str]
    """By storage key, without the prefix."""

    def as_text(self) -> str:
        whole = {"diarygames": VERSION, "games": self.games, "other": self.other}
        return json.dumps(whole, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def other_than_games(store: Store) -> dict[str, str]:
    """Whatever is stored under our prefix, so that a new kind of thing needs no word here."""
    names = _wanted(key.removeprefix(PREFIX) for key in store.names() if key.startswith(PREFIX))
    return {key.removeprefix(PREFIX): text for key, text in store.get_all([PREFIX + name for name in names]).items()}


def is_export(given: str | bytes) -> bool:
    start = given[:200] if isinstance(given, str) else given[:200].replace(b"\0", b"").decode("latin-1")
    return bool(re.match(r'[^{\[]{0,8}\{\s*"(diarygames"\s*:|games"\s*:\s*\{)', start))


def read_export(given: str | bytes) -> Export:
    """Raises RecordError."""
    if len(given) > MAX_BYTES:
        raise RecordError(TOO_BIG)
    try:
        text = given if isinstance(given, str) else given.decode(json.detect_encoding(given), "surrogatepass")
    except UnicodeDecodeError:
        text = ""
    if (data := fields_in(text.lstrip("\ufeff"))) is None and is_too_deep(text):
        raise RecordError(TOO_DEEP)
    match {"other": {}, **(data or {})}:
        case {"diarygames": int(version)} if version > VERSION:
            raise RecordError(
                "This file was exported by a newer version of Diary Games. Update the app, and try again."
            )
        case {"diarygames": int(), "games": dict(games), "other": dict(other)} if _are_texts(games, other):
            return Export(games, {name: other[name] for name in _wanted(other)})
    raise RecordError("This export is damaged or cut short. Nothing was imported.")


def _wanted(names: Iterable[str]) -> list[str]:
    return [name for name in names if not name.startswith(_GAME) and name not in _ABOUT_THIS_DEVICE]


def _are_texts(*parts: Mapping[str, object]) -> bool:
    return all(isinstance(text, str) for part in parts for text in part.values())
