"""What was deleted: games, studies, and moves of studies.

It stays until the player brings it back or empties the trash. Nothing leaves for its age, since a clock may be wrong.
"""

import re
from typing import NamedTuple

from diarygames.records.bounded_json import checksum
from diarygames.storage.store import LAST_STAMP, Kind, Store

_GONE = ""
"""The text of an entry that has left the trash. It wins a merge, so an older export does not bring it back."""


class Deleted(NamedTuple):
    stamp: int
    id: str
    """The entry's own."""
    name: str
    """That of the thing that it was, or was a part of, such as `study:k3f9a`. Empty once it has left the trash."""
    checksum: str


def _summarize(entry_id: str, text: str) -> Deleted:
    when, _, name = entry_id.partition(":")
    found = re.match("[0-9]{1,16}", when)
    if "-" not in when and not name.startswith("study:"):
        name = f"game:{name}"  # The second release named a game by its id alone.
    return Deleted(min(int(found[0]), LAST_STAMP) if found else 0, entry_id, text and name, checksum(text))


TRASH = Kind("deleted", lambda entry_id, text: text, str, min, _summarize)


def put(store: Store, name: str, text: str) -> Deleted:
    entry_id = f"{store.stamp(TRASH)}-{checksum(text)}:{name}"
    store.merge(TRASH, entry_id, text)
    return _summarize(entry_id, text)


def contents(store: Store, name: str = "") -> list[Deleted]:
    """All the entries, or those of one thing. The latest comes first."""
    return [each for each in store.summaries(TRASH) if each.name and name in ("", each.name)]


def text_of(store: Store, deleted: Deleted) -> str:
    return store.get(TRASH, deleted.id) or _GONE


def remove(store: Store, deleted: Deleted) -> None:
    store.merge(TRASH, deleted.id, _GONE)
