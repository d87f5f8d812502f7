"""The results log: a line for each game against the computer. docs/storage.md describes the stored form."""

import re
from contextlib import suppress
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.games.game_type import GameType
from diarygames.play.level import history
from diarygames.play.player import PLAYERS, Computer
from diarygames.play.rating import Rating
from diarygames.play.results import RESULTS, Entry, entry_of
from diarygames.search.levels import RUNGS
from diarygames.storage.document import Document, Fields
from diarygames.storage.library import Library
from diarygames.storage.saved import Summary
from diarygames.storage.store import Store

VERSION = 1
REPLAYED = 50
"""Of many games that are taken in at once, only the latest are replayed for their margins, as that takes time."""

_LATEST = 10**13 - 1
_LINE = rf"(?as)(\d{{1,13}}) (\d\d?) ({'|'.join(RESULTS)}) ([0-3]) (\d{{1,5}}) (-?\d{{1,4}}|-) (0|50|100) (.*)"


class Logged(NamedTuple):
    when: int
    """Milliseconds since 1970."""
    record_id: str
    entry: Entry


class _Reading(NamedTuple):
    lines: list[object]
    log: list[Logged]
    levels: list[Rating]


class Results:
    """Whenever it is read, it first takes in the finished games that it lacks, however they came to be stored."""

    def __init__(self, store: Store, library: Library) -> None:
        self.document, self._library = Document(store, "results", VERSION), library
        self._readings: dict[str, _Reading] = {}

    def log(self, kind: GameType) -> list[Logged]:
        """The earliest first. A game is known by its Id tag, and its first result stands."""
        self.catch_up(kind)
        return self._read(kind).log

    def levels(self, kind: GameType) -> list[Rating]:
        """The player's level before each game of the log, and after the last."""
        self.catch_up(kind)
        return self._read(kind).levels

    def level(self, kind: GameType) -> Rating:
        return self.levels(kind)[-1]

    def catch_up(self, kind: GameType) -> None:
        self.document.retry()
        known = {each.record_id for each in self._read(kind).log}
        finished = (each for each in self._library.summaries() if each.game == kind.key and _outline(each))
        # The latest comes first, so of two lines of one game the earlier is left.
        missing = sorted({each.record_id: each for each in finished if each.record_id not in known}.values())
        if missing:
            lines = [self._line(each, at >= len(missing) - REPLAYED) for at, each in enumerate(missing)]
            self.document.update(lambda fields: {kind.key: [*_lines(fields, kind), *lines]})

    def _read(self, kind: GameType) -> _Reading:
        lines, last = _lines(self.document.read(), kind), self._readings.get(kind.key)
        if last is None or last.lines != lines:
            first: dict[str, Logged] = {}
            for each in sorted(filter(None, map(_logged, lines)), key=lambda each: each.when):
                first.setdefault(each.record_id, each)
            levels = history(kind.margin_scale, (each.entry for each in first.values()))
            last = self._readings[kind.key] = _Reading(lines, [*first.values()], levels)
        return last

    def _line(self, summary: Summary, replay: bool) -> str:
        entry = None
        with suppress(RecordError):
            entry = entry_of(self._library.read(summary.id)) if replay else None
        parts = min(max(summary.updated, 0), _LATEST), *(entry or _outline(summary) or ()), summary.record_id
        return " ".join("-" if part is None else str(part) for part in parts)


def _outline(summary: Summary) -> Entry | None:
    """As much of a result as is known without replaying the game."""
    name, _, result = summary.outcome.partition(" ")
    rival = PLAYERS.get(name)
    return Entry(rival.rung, result, 0, 0, None, 0) if isinstance(rival, Computer) and result in RESULTS else None


def _lines(fields: Fields, kind: GameType) -> list[object]:
    lines = fields.get(kind.key)
    return lines if isinstance(lines, list) else []


def _logged(line: object) -> Logged | None:
    """A line that makes no sense is passed over, and kept."""
    if not (found := isinstance(line, str) and re.fullmatch(_LINE, line)):
        return None
    when, rung, result, seat, moves, margin, share, record_id = found.groups()
    entry = Entry(int(rung), result, int(seat), int(moves), None if margin == "-" else int(margin), int(share))
    return Logged(int(when), record_id, entry) if entry.rung in RUNGS else None
