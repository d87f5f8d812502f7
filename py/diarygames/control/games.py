"""My games: every saved game, a page at a time, and the tally against the computer."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.control.rows import GameRow, description, game_row
from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.play.tally import RESULTS
from diarygames.players.player import COMPUTERS
from diarygames.storage import saved
from diarygames.storage.library import EXPORT_NAME
from diarygames.storage.saved import Summary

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
    template: str = "deleted"


Row = GameRow | UnreadableRow | DeletedRow


class GameList(NamedTuple):
    rows: Sequence[Row]
    total: str
    has_more: bool


class TallyRow(NamedTuple):
    level: str
    won: int
    drawn: int
    lost: int
    helped: int
    stopped: int


class Tally(NamedTuple):
    game: str
    rows: Sequence[TallyRow]


class GamesView(NamedTuple):
    news: str
    unfinished: GameList
    finished: GameList
    unreadable: GameList
    tallies: Sequence[Tally]
    has_games: bool
    is_empty: bool


class GamesController(Controller):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._news = device.take_remark()
        self._more = Counter[str]()
        self._rows: dict[Summary, Row] = {}
        self._deleted: dict[str, tuple[Summary, DeletedRow, str]] = {}
        """Each deleted game's summary, row and text. It keeps its place in the list until the player leaves."""

    @property
    def view(self) -> GamesView:
        stored = self.device.library.summaries()
        ids = {summary.id for summary in stored}
        gone = [summary for summary, _, _ in self._deleted.values() if summary.id not in ids]
        everything = sorted([*stored, *gone], reverse=True)
        lists = {
            name: [each for stage in stages for each in everything if each.stage == stage]
            for name, stages in LISTS.items()
        }
        total, shown = sum(map(len, lists.values())), {}
        for name, listed in lists.items():
            count = max(FIRST_PAGE // 2, FIRST_PAGE - (total - len(listed))) + self._more[name]
            rows = [self._row(each) if each.id in ids else self._deleted[each.id][1] for each in listed[:count]]
            shown[name] = GameList(rows, f"{sum(each.id in ids for each in listed):,}", len(listed) > count)
        return GamesView(self._news, **shown, tallies=_tallies(stored), has_games=total > 0, is_empty=total == 0)

    def refresh(self) -> None:
        self._rows.clear()

    def show_more(self, name: str) -> None:
        self._more[name] += NEXT_PAGE

    def delete(self, game_id: str) -> None:
        library = self.device.library
        summary = next((each for each in library.summaries() if each.id == game_id), None)
        try:
            name = description(library.read(game_id))
        except RecordError:
            name = UNREADABLE
        if summary and (text := library.delete(game_id)) is not None:
            self._deleted[game_id] = summary, DeletedRow(game_id, name), text

    def restore(self, game_id: str) -> None:
        self.device.library.restore(game_id, self._deleted.pop(game_id)[2])

    def export_one(self, game_id: str) -> None:
        self.platform.download(EXPORT_NAME, self.device.library.export([game_id]))

    def _row(self, summary: Summary) -> Row:
        if summary not in self._rows:
            try:
                self._rows[summary] = game_row(self.device, self.device.library.read(summary.id))
            except RecordError as error:
                self._rows[summary] = UnreadableRow(summary.id, str(error))
        return self._rows[summary]


def _tallies(summaries: Sequence[Summary]) -> list[Tally]:
    counts, tallies = Counter((each.game, each.outcome) for each in summaries), []
    for kind in GAMES:
        rows = [TallyRow(level.name, *(counts[kind.key, f"{level} {word}"] for word in RESULTS)) for level in COMPUTERS]
        if played := [row for row in rows if any(row[1:])]:
            tallies.append(Tally(kind.name, played))
    return tallies
