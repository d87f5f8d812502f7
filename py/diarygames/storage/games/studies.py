"""The stored studies. One that has a saved game's id holds the notes on that game. docs/formats.md describes them."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.i18n import _, sentences
from diarygames.play import merge
from diarygames.records.bounded_json import Fields, as_json, checksum, fields_in
from diarygames.records.link.study_link import SharedStudy
from diarygames.records.replica import Replica
from diarygames.records.study import edits, serial
from diarygames.records.study.document import COMMENT, MOVE, Edit, StudyDocument, StudyFact
from diarygames.records.study.reader import load_studies
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place
from diarygames.storage import trash
from diarygames.storage.games.library import Library, is_fit_id
from diarygames.storage.games.saved import SAVED_GAMES
from diarygames.storage.store import LAST_STAMP, Kind, Store, name_of

VERSION = 2
ID_TAG = "StudyId"
STUDY, ONLY_A_GAME, DELETED = "study", "game", "deleted"


class StoredStudy(NamedTuple):
    updated: int
    at: Place
    """The node at which it opens."""
    document: StudyDocument


class StudySummary(NamedTuple):
    updated: int
    id: str
    stage: str
    authors: frozenset[str]
    """Among them is the checksum of each text that the study was made from, or was given away as."""


def _encode(stored: StoredStudy) -> str:
    document = stored.document
    stage = DELETED if document.is_empty else ONLY_A_GAME if document.is_only_a_game else STUDY
    if document.is_empty:  # Its tags may name people.
        document = replace(document, header=())
    return as_json({"version": VERSION, "updated": stored.updated, "stage": stage, **serial.write(document, stored.at)})


def _decode(study_id: str, text: str) -> StoredStudy:
    fields = _fields(text)
    if fields["version"] == VERSION:
        document, at = serial.read(fields)
        return StoredStudy(fields["updated"], at, document)
    try:
        study = load_studies(fields["text"])[0]
    except RecordError as error:
        raise RecordError(sentences(_(serial.DAMAGED), str(error))) from None
    # In version 1 only the notes on a game, and a study that came from outside, have an Id tag.
    is_notes = "Id" in study.start.tags and not re.fullmatch("s[0-9a-f]{8}", study_id)
    place = study.order[fields["at"]] if fields["at"] in range(len(study.entries)) else START
    at = edits.node_after(study.game_at(place).moves)
    return StoredStudy(fields["updated"], at, StudyDocument.of(study, is_notes))


def _merge(one: StoredStudy, other: StoredStudy) -> StoredStudy:
    return StoredStudy(*max((one.updated, one.at), (other.updated, other.at)), one.document.merged(other.document))


def _summarize(study_id: str, text: str) -> StudySummary:
    fields = _fields(text)
    if fields["version"] < VERSION:
        return StudySummary(fields["updated"], study_id, STUDY, frozenset({checksum(fields["text"])}))
    return StudySummary(fields["updated"], study_id, fields["stage"], frozenset(re.findall(r"(\w+):", fields["seen"])))


def _fields(text: str) -> Fields:
    match fields := fields_in(text) or {}:
        case {"version": int(version)} if version > VERSION:
            raise RecordError(_("This study was saved by a newer version of Diary Games."))
        case {"version": 1, "updated": int(), "text": str(), "at": int()}:
            pass
        case {"version": 2, "updated": int(), "stage": str(), "seen": str()}:
            pass
        case _:
            raise RecordError(_(serial.DAMAGED))
    return fields if 0 <= fields["updated"] <= LAST_STAMP else fields | {"updated": 0}


STUDIES = Kind("study", _decode, _encode, _merge, _summarize)


class Studies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, study_id: str) -> StoredStudy | None:
        """None also for a study that is deleted."""
        stored = self._store.get(STUDIES, study_id)
        return None if stored is None or stored.document.is_empty else stored

    def read(self, study_id: str) -> StoredStudy:
        """Raises RecordError."""
        if stored := self.get(study_id):
            return stored
        raise RecordError(self._store.why_missing(STUDIES, study_id) or _("That study is not saved on this device."))

    def listed(self) -> list[StudySummary]:
        """The latest first. Notes that only repeat a game of this device are no study."""
        return [
            each
            for each in self._store.summaries(STUDIES)
            if each.stage == STUDY or (each.stage == ONLY_A_GAME and not self._store.has(SAVED_GAMES, each.id))
        ]

    def edit(self, study_id: str, seen: StudyDocument, edit: Edit, at: Place) -> StudyDocument:
        """Make an edit to the latest form of a study. If there is none, the form that the player sees is stored too."""
        author, stamp = self._store.author(STUDIES, study_id), self._store.stamp(STUDIES)

        def change(old: StoredStudy | None) -> StoredStudy:
            latest = replace(old.document, header=seen.header) if old else StudyDocument(seen.header)
            return StoredStudy(stamp, at, latest.edited(seen.whole().then(edit) if latest.is_empty else edit, author))

        return self._store.update(STUDIES, study_id, change).document

    def as_text(self, study_id: str, study: Study) -> str:
        """A stored study as text to give away. It names the study, and has nothing to add if it comes back."""
        if stored := self.get(study_id):
            blank = StudyDocument(stored.document.header, Replica.from_text((), study.dump()))
            self._store.merge(STUDIES, study_id, stored._replace(document=blank))
        with suppress(RecordError):  # The text may have no room for one more tag.
            study = replace(study, start=study.start.tagged({ID_TAG: study_id})).checked()
        return study.dump()

    def receive_text(self, study: Study) -> str:
        """Store a study that came as text, and return its id here."""
        named = study.start.tags.get(ID_TAG)
        shared = SharedStudy.of(replace(study, start=study.start.tagged({ID_TAG: None})) if named else study)
        return self.receive(shared._replace(id=named) if named else shared)

    def add_notes(self, game_id: str, study: Study) -> None:
        """Keep the comments that came with the record of a saved game."""
        notes = StudyDocument.of(study, is_played=True)
        self._merge_in(self.fitting_id(game_id, notes), notes, START)

    def fitting_id(self, study_id: str, document: StudyDocument) -> str:
        """The id itself, unless the study that has it cannot be put together with this one. Then both are kept."""
        while (own := self.get(study_id)) and not _fit_together(own.document, document):
            study_id = f"s{checksum(study_id + repr(document.header))}"
        return study_id

    def receive(self, shared: SharedStudy) -> str:
        """Store a study that the player has opened from a link or a text, and return its id here."""
        study_id = self.fitting_id(self._home_of(shared), shared.document)
        self._merge_in(study_id, shared.document, shared.at)
        return study_id

    def _merge_in(self, study_id: str, arriving: StudyDocument, at: Place) -> None:
        own, stamp = self._store.get(STUDIES, study_id), self._store.stamp(STUDIES)
        if own and own.document.is_empty:
            self.edit(study_id, arriving, Edit(), at)  # To open it again is to want it back.
        elif not (own and own.at == at and own.document.facts.includes(arriving.facts)):
            with self._store.together():
                both = self._store.merge(STUDIES, study_id, StoredStudy(stamp, at, arriving)).document
                if own and (overruled := _overruled(own.document, both)):
                    self.put_in_trash(study_id, own.document.only(overruled))

    def put_in_trash(self, study_id: str, document: StudyDocument) -> trash.Deleted:
        stored = StoredStudy(self._store.stamp(STUDIES), START, document)
        return trash.put(self._store, name_of(STUDIES, study_id), STUDIES.encode(stored))

    def _home_of(self, shared: SharedStudy) -> str:
        """The stored study that an arriving one is a copy of, or else the id that it should get."""
        document, own = shared.document, self.get(shared.id)
        if own and own.document.facts.includes(document.facts):
            return shared.id
        if document.played_to is not None and (game_id := self._game_noted(shared)):
            return game_id
        if len(authors := document.facts.seen.keys()) == 1 and shared.id == f"s{min(authors)}":
            copies = (each for each in self._store.summaries(STUDIES) if authors <= each.authors)
            return next((each.id for each in copies if each.stage != DELETED), shared.id)
        is_of_another_line = document.played_to is not None and Library(self._store).get(shared.id)
        is_fit = is_fit_id(shared.id) and not is_of_another_line
        return shared.id if is_fit else f"s{checksum(shared.id)}"

    def _game_noted(self, shared: SharedStudy) -> str | None:
        """The saved game that some notes are about. Its id here may differ from its id on the sender's device."""
        game = shared.document.game_at(shared.document.played_to or START)
        lines = Library(self._store).lines_of(game) if "Id" in game.tags else []
        fitting = [table.id for table in lines if merge.joined(merge.whole_line(table), game)]
        return shared.id if shared.id in fitting else next(iter(fitting), None)


def _overruled(own: StudyDocument, both: StudyDocument) -> list[StudyFact]:
    """The facts that a merge has removed, if a move or a comment went. A sender may change the player's work."""
    gone = [fact for fact in own.facts.items if fact not in both.facts.items]
    matters = any(fact.kind == COMMENT or (fact.kind == MOVE and not both.has(fact.node)) for fact in gone)
    return gone if matters else []


def _fit_together(one: StudyDocument, other: StudyDocument) -> bool:
    if other.is_empty or one.header == other.header:
        return True
    with suppress(RecordError):
        return one.start.state == other.start.state
    return False
