"""My games: every saved game and study, a page at a time, and the trash."""

from collections import Counter
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.base.platform import Dialog
from diarygames.control.library import study_row
from diarygames.control.library.rows import GameRow, delete_label, description, game_row
from diarygames.control.play.unfinished import to_continue
from diarygames.core import RecordError
from diarygames.i18n import N_, _, number
from diarygames.storage import deleting, trash
from diarygames.storage.export import FILE_NAME, write_export
from diarygames.storage.games import saved
from diarygames.storage.games.saved import SAVED_GAMES, Summary
from diarygames.storage.games.studies import STUDIES, Studies, StudySummary
from diarygames.storage.store import Unreadable, name_in, name_of
from diarygames.storage.trash import Deleted

FIRST_PAGE = 12
"""Rows in all. Each is replayed and painted, which is what the screen's time goes on."""
NEXT_PAGE = 24
UNREADABLE = N_("Something that cannot be opened")


class UnreadableRow(NamedTuple):
    id: str
    reason: str
    delete_label: str
    template: str = "unreadable"


class DeletedRow(NamedTuple):
    id: str
    game: str
    key: str
    template: str = "deleted"


Row = GameRow | UnreadableRow | DeletedRow
Listed = Summary | StudySummary | Unreadable | Deleted


class GameList(NamedTuple):
    rows: Sequence[Row]
    total: str
    has_more: bool


class GamesView(NamedTuple):
    status: str
    unfinished: GameList
    finished: GameList
    studies: GameList
    unreadable: GameList
    deleted: GameList
    is_empty: bool
    has_exported: bool
    has_trash: bool


class GamesController(Controller):
    """A row's id is the name of its game or study, or the key of a copy that cannot be read."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._status, self._store = device.take_remark(), device.store
        self._more: Counter[str] = device.place_to_return_to("games") or Counter()
        device.keep_place("games", self._more)
        self._rows: dict[Listed, Row] = {}
        self._places: dict[str, tuple[str, int]] = {}
        """For each row that has been shown, its list and its place there."""
        self._in_place: dict[Deleted, tuple[str, int]] = {}
        """A row that is deleted keeps its place in its list until the player leaves."""
        self._copying, self._has_exported = self.new_task(), False
        device.ask_to_keep_games()

    @property
    def view(self) -> GamesView:
        lists, deleted = self._lists(), self._trash()
        totals = {name: len(listed) for name, listed in lists.items()}
        self._in_place = {each: place for each, place in self._in_place.items() if each in deleted}
        for each, (name, place) in sorted(self._in_place.items(), key=lambda item: item[1]):
            lists[name] = [*lists[name][:place], each, *lists[name][place:]]
        total = sum(map(len, lists.values()))
        lists["deleted"] = [each for each in deleted if each not in self._in_place]
        shown = {}
        for name, listed in lists.items():
            count = max(FIRST_PAGE // 2, FIRST_PAGE - (total - len(listed)) if name in totals else 0) + self._more[name]
            shown[name] = GameList(
                [*map(self._row, listed[:count])], number(totals.get(name, len(listed))), len(listed) > count
            )
            if name in totals:
                self._places |= {row.id: (name, at) for at, row in enumerate(shown[name].rows)}
        return GamesView(
            self._status, **shown, is_empty=total == 0, has_exported=self._has_exported, has_trash=bool(deleted)
        )

    def refresh(self) -> None:
        self._rows.clear()

    def show_more(self, name: str) -> None:
        self._more[name] += NEXT_PAGE

    def delete(self, row_id: str) -> None:
        self.device.results.catch_up(self.device.library)  # A result outlives its game.
        self._rows = {listed: row for listed, row in self._rows.items() if not (isinstance(row, GameRow) and row.note)}
        if (deleted := deleting.delete(self._store, row_id)) and row_id in self._places:
            self._in_place[deleted] = self._places[row_id]

    def restore(self, entry_id: str) -> str:
        """Returns the id of its row."""
        entries, name = trash.contents(self._store), ""
        for chosen in (each for each in entries if each.id == entry_id):
            for each in reversed([each for each in entries if _row_of(each) == _row_of(chosen)]):
                name = deleting.restore(self._store, each)
        return name

    def ask_to_empty_trash(self) -> None:
        self.platform.open_dialog(Dialog.EMPTY_TRASH)

    def empty_trash(self) -> None:
        self.platform.close_dialogs()
        deleting.empty_trash(self._store)
        self._status = _("What you had deleted is gone for good.")

    def export(self) -> None:
        self.device.export()
        self._status = _("If no file arrives, copy it all as text, and paste that into the app.")
        self._has_exported = True

    def copy_export(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            if await copying:
                self._status = _("Copied. Paste it on any screen of the app.")
            else:
                self._status = _("This browser would not copy it.")

        self._copying.start(report(self.platform.copy(self.device.everything())))

    def export_one(self, row_id: str) -> None:
        copies = {key: text for key, text in self._store.copies_of(name_in(row_id)).items() if key.startswith(row_id)}
        self.platform.download(FILE_NAME, write_export(copies))

    def _lists(self) -> dict[str, Sequence[Listed]]:
        library = self.device.library
        current = to_continue(library)
        listed = {each.id for each in current}
        outdated = (each for each in library.summaries(saved.WAITING, saved.GOING) if each.id not in listed)
        return {
            "unfinished": [*current, *outdated],
            "finished": [each for each in library.summaries(saved.FINISHED) if each.id not in listed],
            "studies": Studies(self._store).listed(),
            "unreadable": self._store.unreadable(),
        }

    def _trash(self) -> list[Deleted]:
        latest = {_row_of(each): each for each in reversed(trash.contents(self._store))}
        return sorted((each for each in latest.values() if not deleting.is_back(self._store, each)), reverse=True)

    def _row(self, listed: Listed) -> Row:
        if listed not in self._rows:
            self._rows[listed] = self._new_row(listed)
        return self._rows[listed]

    def _new_row(self, listed: Listed) -> Row:
        if isinstance(listed, Unreadable):
            return UnreadableRow(*listed, delete_label(_(UNREADABLE)))
        if isinstance(listed, Deleted):
            return DeletedRow(listed.name, self._description(listed), listed.id)
        is_study = isinstance(listed, StudySummary)
        try:
            if is_study:
                return study_row.study_row(self.device, listed.id)
            return game_row(self.device, self.device.library.read(listed.id))
        except RecordError as error:
            name = name_of(STUDIES if is_study else SAVED_GAMES, listed.id)
            return UnreadableRow(name, str(error), delete_label(_(UNREADABLE)))

    def _description(self, deleted: Deleted) -> str:
        text, (kind, _colon, thing_id) = trash.text_of(self._store, deleted), deleted.name.partition(":")
        try:
            if kind != STUDIES.name:
                return description(saved.table_of(thing_id, SAVED_GAMES.decode(thing_id, text)))
            document, rest = STUDIES.decode(thing_id, text).document, Studies(self._store).get(thing_id)
            return study_row.description_of_part(document, rest.document) if rest else study_row.description(document)
        except RecordError:
            return _(UNREADABLE)


def _row_of(deleted: Deleted) -> tuple[str, str]:
    """A key for an entry's row. A game that was deleted twice, or on two devices, has two entries and one row."""
    return deleted.name, "" if deleted.name.startswith(f"{SAVED_GAMES.name}:") else deleted.checksum
