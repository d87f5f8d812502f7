"""The stored studies. One that has a saved game's id holds the notes on that game. docs/storage.md describes them."""

import time
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress

from diarygames.core import RecordError
from diarygames.records.study.reader import load_studies
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place
from diarygames.storage.backlog import Backlog
from diarygames.storage.document import Fields, as_json, fields_in
from diarygames.storage.trash import STUDY, Deleted, Trash

VERSION = 1
_DAMAGED = "This study is damaged."


def encode(study: Study, at: Place, milliseconds: int) -> str:
    return as_json({"version": VERSION, "updated": milliseconds, "text": study.dump(), "at": study.order.index(at)})


def decode(text: str) -> tuple[Study, Place]:
    """A study, and the place that it opens at. Raises RecordError."""
    fields = _fields(text)
    try:
        study = load_studies(fields["text"])[0]
    except RecordError as error:
        raise RecordError(f"{_DAMAGED} {error}") from None
    return study, study.order[fields["at"]] if fields["at"] in range(len(study.entries)) else START


def updated(text: str) -> int:
    try:
        return int(_fields(text)["updated"])
    except RecordError:
        return 0


def _fields(text: str) -> Fields:
    match fields_in(text) or {}:
        case {"version": int(version)} if version > VERSION:
            raise RecordError("This study was saved by a newer version of Diary Games.")
        case {"version": int(), "updated": int(), "text": str(), "at": int()} as fields:
            return fields
    raise RecordError(_DAMAGED)


def merged(study_id: str, arriving: str, text_of: Callable[[str], str | None]) -> tuple[str, str]:
    """The id and the text to store when a study arrives. Two that cannot be put together are both kept."""
    own = text_of(study_id)
    if own is None or own == arriving:
        return study_id, arriving
    with suppress(RecordError):
        (study, at), (other, _) = decode(own), decode(arriving)
        both = study.merged(other)
        return study_id, own if both is study else encode(both, at, max(updated(own), updated(arriving)))
    return _checksum(arriving), text_of(_checksum(arriving)) or arriving


def _checksum(text: str) -> str:
    """An id by which the same text finds its study the next time."""
    return f"s{crc32(text.encode(errors='replace')):08x}"


class Studies:
    def __init__(self, backlog: Backlog) -> None:
        self._backlog = backlog

    def text(self, study_id: str) -> str | None:
        return self._backlog.get(STUDY + study_id)

    def texts(self) -> dict[str, str]:
        """By id."""
        return self._backlog.beginning(STUDY)

    def put(self, study_id: str, study: Study, at: Place) -> None:
        self._backlog.put(STUDY + study_id, encode(study, at, _now()))

    def add(self, study_id: str, text: str) -> str:
        """Store a study together with whatever has its id. Returns the id that it has now."""
        study_id, both = merged(study_id, text, self.text)
        self._backlog.put(STUDY + study_id, both)
        return study_id

    def receive(self, study: Study, at: Place, study_id: str = "") -> str:
        """Store a study from outside, to open at a place. Returns its id."""
        study_id = self.add(study_id or _checksum(study.dump()), encode(study, at, _now()))
        own, own_place = decode(str(self.text(study_id)))
        if (place := own.find(study.game_at(at).moves)) != own_place:
            self.put(study_id, own, place)
        return study_id

    def set_aside(self, study_id: str) -> None:
        """Free an id of a study that is damaged, or about another game, and must not be written over."""
        if text := self.text(study_id):
            self.remove(study_id)
            self.add(_checksum(text), text)

    def remove(self, study_id: str) -> None:
        self._backlog.remove(STUDY + study_id)

    def delete(self, study_id: str, trash: Trash) -> Deleted | None:
        text = self.text(study_id)
        self.remove(study_id)
        return None if text is None else trash.put(STUDY + study_id, text)

    def restore(self, deleted: Deleted, trash: Trash) -> None:
        if (text := trash.text(deleted)) is not None:
            trash.remove(deleted)
            self.add(deleted.id.removeprefix(STUDY), text)


def _now() -> int:
    return int(time.time() * 1000)
