"""The language that is spoken now. It is English until the page installs the catalog that the build wrote."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

PLURAL_TABLE_END = 200
"""From here on, gettext's plural rules repeat with the last two digits."""


class Language(NamedTuple):
    tag: str = "en"
    messages: Mapping[str, str | Sequence[str]] = {}
    """Each translation, or its plural forms, by `key_of` its message."""
    plural_table: str = ""
    """The number of the plural form for 0, ½, 1, 1½ and so on, a digit each."""
    decimal_sign: str = "."
    group_sign: str = ","
    sentence_gap: str = " "
    months: Sequence[str] = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
    date_pattern: str = "{day} {month} {year}"
    day_pattern: str = "{day} {month}"

    def plural_form(self, count: float) -> int:
        count = abs(count)
        return int(self.plural_table[int(2 * (count if count < PLURAL_TABLE_END else 100 + count % 100))])


_current = Language()


def current() -> Language:
    return _current


def install(catalog: str) -> None:
    """Speak the language of a catalog, which is a `Language` as JSON. An empty text means English."""
    global _current
    _current = Language(**json.loads(catalog or "{}"))


def key_of(message: str, context: str | None = None) -> str:
    """A catalog names each message by a checksum, so that nobody downloads the English a second time."""
    return str(crc32((f"{context}\x04{message}" if context else message).encode(errors="replace")))
