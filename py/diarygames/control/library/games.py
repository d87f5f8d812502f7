"""My games: every saved game and study, a page at a time, and those deleted lately."""

from collections import Counter
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.library import study_row as study_rows
from diarygames.control.library.rows import GameRow, description, game_row
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.storage import merging, saved, studies
from diarygames.storage.export import FILE_NAME, Export
from diarygames.storage.saved import Summary
from diarygames.storage.trash import STUDY, Deleted, deleted_under

FIRST_PAGE = 12
"""Rows in all. Each is replayed and painted, which is what the screen's time goes on."""
NEXT_PAGE = 24
LISTS = {
    "unfinished": (saved.WAITING, saved.GOING),
    "finished": (saved.FINISHED,),
    "studies": (study_rows.STAGE,),
    "unreadable": (saved.UNREADABLE,),
}
UNREADABLE = "A game that cannot be opened"


class UnreadableRow(NamedTuple):
    id: str
    reason: str
    delete_label: str = f"Delete: {UNREADABLE}"
    template: str = "unreadable"


class DeletedRow(NamedTuple):
    id: str
    game: str
    key: str
    template: str = "deleted"


Row = GameRow | UnreadableRow | DeletedRow
Stored = Summary | study_rows.Listed


class GameList(NamedTuple):
    rows: Sequence[Row]
    total: str
    has_more: bool


class GamesView(NamedTuple):
    news: str
    unfinished: GameList
    finished: GameList
    studies: GameList
    unreadable: GameList
    deleted: GameList
    is_empty: bool
    has_exported: bool


class GamesController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._news = device.take_remark()
        self._more: Counter[str] = device.place_to_return_to("games") or Counter()
        device.keep_place("games", self._more)
        self._shelf = studies.Studies(device.backlog)
        self._rows: dict[Stored | Deleted, Row] = {}
        self._in_place: dict[Deleted, Stored] = {}
        """A game that is deleted keeps its place in its list until the player leaves."""
        self._copying, self._has_exported = self.new_task(), False
        device.ask_to_keep_games()

    @property
    def view(self) -> GamesView:
        library = self.device.library
        # One that an import has brought back as it was needs no Undo.
        trash = [each for each in library.trash.contents() if library.trash.text(each) != self._text(each.id)]
        gone = {self._in_place[each]: each for each in trash if each in self._in_place}
        everything = sorted([*self._stored(), *gone], key=lambda each: (each.updated, each.id), reverse=True)
        lists: dict[str, Sequence[Stored | Deleted]] = {
            name: [gone.get(each, each) for stage in stages for each in everything if each.stage == stage]
            for name, stages in LISTS.items()
        }
        total = sum(map(len, lists.values()))
        lists["deleted"] = [each for each in trash if each not in self._in_place]
        shown = {}
        for name, listed in lists.items():
            count = max(FIRST_PAGE // 2, FIRST_PAGE - (total - len(listed)) if name in LISTS else 0) + self._more[name]
            number = sum(not isinstance(each, Deleted) or name == "deleted" for each in listed)
            shown[name] = GameList([*map(self._row, listed[:count])], f"{number:,}", len(listed) > count)
        return GamesView(self._news, **shown, is_empty=total == 0, has_exported=self._has_exported)

    def refresh(self) -> None:
        self._rows.clear()

    def show_more(self, name: str) -> None:
        self._more[name] += NEXT_PAGE

    def delete(self, game_id: str) -> None:
        for kind in GAMES:
            self.device.results.catch_up(kind)  # A result outlives its game.
        library, summary = self.device.library, next((each for each in self._stored() if each.id == game_id), None)
        is_study = game_id.startswith(STUDY)
        deleted = (
            self._shelf.delete(game_id.removeprefix(STUDY), library.trash) if is_study else library.delete(game_id)
        )
        if summary and deleted:
            self._in_place[deleted] = summary

    def restore(self, key: str) -> str:
        """Returns the game's id."""
        deleted = deleted_under(key)
        assert deleted, key
        if deleted.id.startswith(STUDY):
            self._shelf.restore(deleted, self.device.library.trash)
        else:
            merging.restore(self.device.library, deleted)
        return deleted.id

    def export(self) -> None:
        self.device.export()
        self._news, self._has_exported = "If no file arrives, copy it all as text, and paste that into the app.", True

    def copy_export(self) -> None:
        async def report(copying: Awaitable[bool]) -> None:
            self._news = (
                "Copied. Paste it on any screen of the app." if await copying else "This browser would not copy it."
            )

        self._copying.start(report(self.platform.copy(self.device.everything())))

    def export_one(self, game_id: str) -> None:
        if (text := self._text(game_id)) is not None:
            export = Export({}, {game_id: text}) if game_id.startswith(STUDY) else Export({game_id: text}, {})
            self.platform.download(FILE_NAME, export.as_text())

    def _stored(self) -> list[Stored]:
        return [*self.device.library.summaries(), *study_rows.listed(self._shelf)]

    def _text(self, game_id: str) -> str | None:
        return self.device.backlog.get(game_id) if game_id.startswith(STUDY) else self.device.library.text(game_id)

    def _row(self, game: Stored | Deleted) -> Row:
        if game not in self._rows:
            self._rows[game] = self._deleted_row(game) if isinstance(game, Deleted) else self._stored_row(game)
        return self._rows[game]

    def _stored_row(self, summary: Stored) -> Row:
        try:
            if summary.stage == study_rows.STAGE:
                return study_rows.study_row(self.device, summary.id, self._text(summary.id) or "")
            return game_row(self.device, self.device.library.read(summary.id))
        except RecordError as error:
            return UnreadableRow(summary.id, str(error))

    def _deleted_row(self, deleted: Deleted) -> Row:
        text, is_study = self.device.library.trash.text(deleted) or "", deleted.id.startswith(STUDY)
        try:
            name = (
                study_rows.description(studies.decode(text)[0])
                if is_study
                else description(saved.decode(deleted.id, text))
            )
        except RecordError:
            name = UNREADABLE
        return DeletedRow(deleted.id, name, deleted.key)
