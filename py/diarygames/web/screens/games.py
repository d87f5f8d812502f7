"""My games: every saved game, a page at a time, and the tally against the computer."""

from collections import Counter
from collections.abc import Sequence

from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.play.tally import RESULTS
from diarygames.search.levels import LEVELS
from diarygames.storage import saved
from diarygames.storage.saved import Summary
from diarygames.web.platform import storage
from diarygames.web.platform.dom import Element, by_id, clone
from diarygames.web.platform.navigation import Route
from diarygames.web.platform.storage import library
from diarygames.web.screens.screen import Screen
from diarygames.web.thumbnails import game_row, players

FIRST_PAGE = 12
"""Rows in all. Each is replayed and painted, which is what the screen's time goes on."""
NEXT_PAGE = 24
LISTS = {
    "unfinished": (saved.WAITING, saved.GOING),
    "finished": (saved.FINISHED,),
    "unreadable": (saved.UNREADABLE,),
}


class Games(Screen):
    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self._summaries: dict[str, Summary] = {}
        self._more = Counter[str]()
        self._rows: dict[Summary, Element] = {}
        self._deleted: dict[str, tuple[Summary, str, str]] = {}
        """Each deleted game's summary, description and text. It keeps its place in the list until the player leaves."""

    def enter(self) -> None:
        by_id("games-news").textContent = ""
        self.refresh()
        self.reveal("games", "My games")

    def leave(self) -> None:
        for name in LISTS:
            by_id(f"{name}-list").replaceChildren()

    def refresh(self) -> None:
        self._rows.clear()
        self._show()

    def _show(self) -> None:
        stored = library.summaries()
        self._summaries = {summary.id: summary for summary in stored}
        self._deleted = {key: each for key, each in self._deleted.items() if key not in self._summaries}
        everything = sorted([*stored, *(each[0] for each in self._deleted.values())], reverse=True)
        lists = {
            name: [each for stage in stages for each in everything if each.stage == stage]
            for name, stages in LISTS.items()
        }
        total = sum(map(len, lists.values()))
        for name, listed in lists.items():
            count = max(FIRST_PAGE // 2, FIRST_PAGE - (total - len(listed))) + self._more[name]
            by_id(f"{name}-list").replaceChildren(*map(self._row, listed[:count]))
            by_id(f"{name}-count").textContent = f"{sum(each.id not in self._deleted for each in listed):,}"
            by_id(f"{name}-more").hidden = len(listed) <= count
            by_id(name).hidden = not listed
        by_id("no-games").hidden = bool(total)
        by_id("export-all").disabled = not total
        _show_tallies(stored)
        storage.show_trouble()

    def _row(self, summary: Summary) -> Element:
        if summary not in self._rows:
            self._rows[summary] = self._new_row(summary)
            self._rows[summary].dataset.id = summary.id
        return self._rows[summary]

    def _new_row(self, summary: Summary) -> Element:
        if summary.id in self._deleted:
            return clone("deleted-row", game=self._deleted[summary.id][1])
        try:
            table = library.read(summary.id)
        except RecordError as error:
            row, name = clone("unreadable-row", reason=error), "A game that cannot be opened"
        else:
            row, name = game_row(table), f"{table.game.kind.name}, {players(table)}"
        row.append(clone("delete-game"))
        row.dataset.name = name
        row.lastElementChild.setAttribute("aria-label", f"Delete: {name}")
        return row

    def do_more(self, button: Element) -> None:
        name = button.id.removesuffix("-more")
        rows = by_id(f"{name}-list")
        shown = rows.childElementCount
        self._more[name] += NEXT_PAGE
        self._show()
        if first_new := rows.children.item(shown):
            first_new.querySelector("a, button").focus()

    def do_delete(self, button: Element) -> None:
        row = button.closest("li")
        summary = self._summaries[row.dataset.id]
        if (text := library.delete(summary.id)) is not None:
            self._deleted[summary.id] = (summary, row.dataset.name, text)
        self._renew(summary)

    def do_restore(self, button: Element) -> None:
        summary, _, text = self._deleted.pop(button.closest("li").dataset.id)
        library.restore(summary.id, text)
        self._renew(summary)

    def _renew(self, summary: Summary) -> None:
        del self._rows[summary]
        self._show()
        if summary in self._rows:
            self._rows[summary].querySelector("a, button").focus()

    def do_export(self, button: Element) -> None:
        storage.export_all()

    def do_export_one(self, button: Element) -> None:
        storage.download_text(storage.EXPORT_NAME, library.export([button.closest("li").dataset.id]))


def _show_tallies(summaries: Sequence[Summary]) -> None:
    counts = Counter((each.game, each.outcome) for each in summaries)
    tables = []
    for kind in GAMES:
        rows = []
        for level in LEVELS:
            results = {result: counts[kind.key, f"{level} {result}"] for result in RESULTS}
            if any(results.values()):
                rows.append(clone("tally-row", level=level.title(), **results))
        if rows:
            tables.append(clone("tally-table", game=kind.name))
            tables[-1].querySelector("tbody").append(*rows)
    by_id("tallies").replaceChildren(*tables)
    by_id("tally").hidden = not tables
