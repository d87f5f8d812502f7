"""My games: every saved game, a page at a time, and those deleted lately."""

from collections import Counter
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.control.rows import GameRow, description, game_row
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.storage import merging, saved
from diarygames.storage.export import FILE_NAME, Export
from diarygames.storage.saved import Summary
from diarygames.storage.trash import Deleted, deleted_under

FIRST_PAGE = 12
"""Rows in all. Each is replayed and painted, which is what the screen's time goes on."""
NEXT_PAGE = 24
LISTS = {
    "unfinished": (saved.WAITING, saved.GOING),
    "finished": (saved.FINISHED,),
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


class GameList(NamedTuple):
    rows: Sequence[Row]
    total: str
    has_more: bool


class GamesView(NamedTuple):
    news: str
    unfinished: GameList
    finished: GameList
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
        self._rows: dict[Summary | Deleted, Row] = {}
        self._in_place: dict[Deleted, Summary] = {}
        """A game that is deleted keeps its place in its list until the player leaves."""
        self._copying, self._has_exported = self.new_task(), False
        device.ask_to_keep_games()

    @property
    def view(self) -> GamesView:
        library = self.device.library
        stored = library.summaries()
        # One that an import has brought back as it was needs no Undo.
        trash = [each for each in library.trash.contents() if library.trash.text(each) != library.text(each.id)]
        gone = {self._in_place[each]: each for each in trash if each in self._in_place}
        everything = sorted([*stored, *gone], reverse=True)
        lists: dict[str, Sequence[Summary | Deleted]] = {
            name: [gone.get(each, each) for stage in stages for each in everything if each.stage == stage]
            for name, stages in LISTS.items()
        }
        total = sum(map(len, lists.values()))
        lists["deleted"] = [each for each in trash if each not in self._in_place]
        shown = {}
        for name, listed in lists.items():
            count = max(FIRST_PAGE // 2, FIRST_PAGE - (total - len(listed)) if name in LISTS else 0) + self._more[name]
            number = sum(isinstance(each, Summary) or name == "deleted" for each in listed)
            shown[name] = GameList([*map(self._row, listed[:count])], f"{number:,}", len(listed) > count)
        return GamesView(self._news, **shown, is_empty=total == 0, has_exported=self._has_exported)

    def refresh(self) -> None:
        self._rows.clear()

    def show_more(self, name: str) -> None:
        self._more[name] += NEXT_PAGE

    def delete(self, game_id: str) -> None:
        for kind in GAMES:
            self.device.results.catch_up(kind)  # A result outlives its game.
        summary = next((each for each in self.device.library.summaries() if each.id == game_id), None)
        if summary and (deleted := self.device.library.delete(game_id)):
            self._in_place[deleted] = summary

    def restore(self, key: str) -> str:
        """Returns the game's id."""
        deleted = deleted_under(key)
        assert deleted, key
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
        if (text := self.device.library.text(game_id)) is not None:
            self.platform.download(FILE_NAME, Export({game_id: text}, {}).as_text())

    def _row(self, game: Summary | Deleted) -> Row:
        if game not in self._rows:
            self._rows[game] = self._deleted_row(game) if isinstance(game, Deleted) else self._stored_row(game)
        return self._rows[game]

    def _stored_row(self, summary: Summary) -> Row:
        try:
            return game_row(self.device, self.device.library.read(summary.id))
        except RecordError as error:
            return UnreadableRow(summary.id, str(error))

    def _deleted_row(self, deleted: Deleted) -> Row:
        try:
            name = description(saved.decode(deleted.id, self.device.library.trash.text(deleted) or ""))
        except RecordError:
            name = UNREADABLE
        return DeletedRow(deleted.id, name, deleted.key)
