"""The results log: a line for each game against the computer. docs/formats.md describes the stored form."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.i18n import N_
from diarygames.play.level import NEWCOMER, after, next_level
from diarygames.play.player import PLAYERS, Computer
from diarygames.play.rating import Rating
from diarygames.play.results import RESULTS, GameResult, result_of
from diarygames.play.table import Table
from diarygames.search.levels import LADDER
from diarygames.storage import lists
from diarygames.storage.games.library import Library
from diarygames.storage.games.saved import Summary
from diarygames.storage.store import LAST_STAMP, Store

VERSION = 2
RESULTS_LOG = lists.lists_kind("results", N_("Your results against the computer are damaged."))
REPLAYED = 50
"""Of many games that are taken in at once, only the latest are replayed for their margins, as that takes time."""

_LINE = r"(?as)(?:(\d{1,9}) )?"
_LINE += rf"(\d{{1,13}}) (\d\d?) ({'|'.join(RESULTS)}) ([0-3]) (\d{{1,5}}) (-?\d{{1,4}}|-) (0|50|100) (.*)"


class Logged(NamedTuple):
    number: int
    """Its place in the order of play, which no clock decides. It is 0 in a line of version 1."""
    when: int
    """Milliseconds since 1970."""
    record_id: str
    entry: GameResult


class _Reading(NamedTuple):
    lines: list[object]
    parsed: dict[str, Logged | None]
    log: list[Logged]
    places: dict[str, int]
    """In the log, by the record's Id tag."""
    ratings: list[Rating]


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._readings: dict[str, _Reading] = {}

    @property
    def exists(self) -> bool:
        return self._store.has(RESULTS_LOG, "")

    def log(self, kind: GameType) -> list[Logged]:
        """The earliest first. A game is known by its Id tag, and its first result stands."""
        return self._read(kind).log

    def place_of(self, kind: GameType, record_id: str) -> int | None:
        return self._read(kind).places.get(record_id)

    def ratings(self, kind: GameType) -> list[Rating]:
        """The player's rating before each game of the log, and after the last."""
        return self._read(kind).ratings

    def rating(self, kind: GameType) -> Rating:
        return self.ratings(kind)[-1]

    def next_level(self, kind: GameType) -> int:
        """The level of the player's next opponent."""
        return next_level(self.rating(kind), (each.entry for each in reversed(self.log(kind))))

    def record(self, table: Table) -> None:
        """Add a game's result, if it has one against the computer and is not in the log yet."""
        kind, record_id = table.game.kind, table.game.tags["Id"]
        if (entry := result_of(table)) and self.place_of(kind, record_id) is None:
            self._add(kind, [(int(time.time() * 1000), entry, record_id)])

    def catch_up(self, library: Library) -> None:
        """Add the finished games that the log lacks, such as those of a release that kept no log."""
        for kind in GAMES:
            known = self._read(kind).places
            unknown = (each for each in library.summaries() if each.outcome and each.record_id not in known)
            # The latest comes first, so of two lines of one game the earlier is left.
            missing = sorted({each.record_id: each for each in unknown if each.game == kind.key}.values())
            entries = (_entry(library, each, at >= len(missing) - REPLAYED) for at, each in enumerate(missing))
            pairs = zip(missing, entries, strict=True)
            self._add(kind, [(each.updated, entry, each.record_id) for each, entry in pairs if entry])

    def _add(self, kind: GameType, results: Sequence[tuple[int, GameResult, str]]) -> None:
        last = log[-1].number if (log := self.log(kind)) else 0
        lines = [
            " ".join("-" if part is None else str(part) for part in (number, min(when, LAST_STAMP), *entry, record_id))
            for number, (when, entry, record_id) in enumerate(results, last + 1)
        ]
        if lines:
            lists.add(self._store, RESULTS_LOG, VERSION, kind.key, *lines)

    def _read(self, kind: GameType) -> _Reading:
        """Only what has changed since the last reading is worked out again."""
        lines = lists.listed(self._store, RESULTS_LOG, kind.key)
        last = self._readings.get(kind.key) or _Reading([], {}, [], {}, [NEWCOMER])
        if last.lines is lines:
            return last
        parsed = {line: last.parsed.get(line) or _logged(line) for line in lines if isinstance(line, str)}
        first: dict[str, Logged] = {}
        for each in sorted(filter(None, parsed.values()), key=lambda each: each[:3]):
            first.setdefault(each.record_id, each)
        log = [*first.values()]
        ratings = [*last.ratings] if log[: len(last.log)] == last.log else [NEWCOMER]
        for each in log[len(ratings) - 1 :]:
            ratings.append(after(ratings[-1], kind.margin_scale, each.entry))
        self._readings[kind.key] = _Reading(lines, parsed, log, {name: at for at, name in enumerate(first)}, ratings)
        return self._readings[kind.key]


def _entry(library: Library, summary: Summary, replay: bool) -> GameResult | None:
    with suppress(RecordError):
        if replay and (entry := result_of(library.read(summary.id))):
            return entry
    return _outline(summary)


def _outline(summary: Summary) -> GameResult | None:
    """As much of a result as is known without replaying the game."""
    name, _, result = summary.outcome.partition(" ")
    rival = PLAYERS.get(name)
    return GameResult(rival.level, result, 0, 0, None, 0) if isinstance(rival, Computer) and result in RESULTS else None


def _logged(line: str) -> Logged | None:
    """A line that makes no sense is passed over, and kept."""
    if not (found := re.fullmatch(_LINE, line)):
        return None
    number, when, level, result, seat, moves, margin, share, record_id = found.groups()
    entry = GameResult(int(level), result, int(seat), int(moves), None if margin == "-" else int(margin), int(share))
    return Logged(int(number or 0), int(when), record_id, entry) if entry.level in LADDER else None
