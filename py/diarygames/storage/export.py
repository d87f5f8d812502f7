"""The file that holds all that the app keeps. pwa/loader/rescue.js writes the same; docs/formats.md describes it."""

import json
import re
from collections.abc import Mapping

from diarygames.core import RecordError
from diarygames.i18n import N_, _
from diarygames.records.bounded_json import fields_in, is_too_deep
from diarygames.storage.store import name_in

FILE_NAME = "diary-games.txt"
VERSION = 3
MAX_BYTES = 200_000_000
"""About 20,000 long games with their reviews."""
TOO_BIG = N_("This file is too big to be a record or an export of Diary Games.")
TOO_DEEP = N_("This export is nested more deeply than any that Diary Games writes. Nothing was imported.")
_GAME = "game:"
_ABOUT_THE_DEVICE = ("failed-starts",)


def write_export(copies: Mapping[str, str]) -> str:
    """Each text goes as it is stored, so a damaged one goes too. A thing's first copy goes under its name alone."""
    named: dict[str, str] = {}
    for key in sorted(copies):
        named[key if name_in(key) in named else name_in(key)] = copies[key]
    games = {name.removeprefix(_GAME): text for name, text in named.items() if name.startswith(_GAME)}
    other = {name: text for name, text in named.items() if not name.startswith(_GAME)}
    whole = {"diarygames": VERSION, "games": games, "other": other}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"))


def is_export(given: str | bytes) -> bool:
    """Its keys may be in any order, as after a tool has tidied it."""
    start = given[:200] if isinstance(given, str) else given[:200].replace(b"\0", b"").decode("latin-1")
    return bool(re.match(r'[^{\[]{0,8}\{\s*"(diarygames"\s*:|(games|other)"\s*:\s*\{)', start))


def read_export(given: str | bytes) -> dict[str, list[str]]:
    """The texts of each thing's copies, by its name. Raises RecordError."""
    if len(given) > MAX_BYTES:
        raise RecordError(_(TOO_BIG))
    try:
        text = given if isinstance(given, str) else given.decode(json.detect_encoding(given), "surrogatepass")
    except UnicodeDecodeError:
        text = ""
    if (data := fields_in(text.lstrip("\ufeff"))) is None and is_too_deep(text):
        raise RecordError(_(TOO_DEEP))
    match {"other": {}, **(data or {})}:
        case {"diarygames": int(version)} if version > VERSION:
            raise RecordError(
                _("This file was exported by a newer version of Diary Games. Update the app, and try again.")
            )
        case {"diarygames": int(), "games": dict(games), "other": dict(other)} if _are_texts(games, other):
            copies: dict[str, list[str]] = {}
            for key, copy in [*((_GAME + key, copy) for key, copy in games.items()), *other.items()]:
                if key not in _ABOUT_THE_DEVICE:
                    copies.setdefault(name_in(key), []).append(copy)
            return copies
    raise RecordError(_("This export is damaged or cut short. Nothing was imported."))


def _are_texts(*parts: Mapping[str, object]) -> bool:
    return all(isinstance(text, str) for part in parts for text in part.values())
