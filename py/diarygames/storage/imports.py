"""Adding an export to what is stored, by the same merges that serve two tabs. A second time changes nothing."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import reduce
from typing import Any, TypeVar

from diarygames.core import RecordError
from diarygames.records.bounded_json import checksum
from diarygames.storage import trash
from diarygames.storage.backend import Trouble
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library, is_fit_id
from diarygames.storage.games.placing import GamePlacer
from diarygames.storage.games.reviews import REVIEWS, StoredReview
from diarygames.storage.games.saved import SAVED_GAMES, SavedGame
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.player.mistakes import MISTAKES
from diarygames.storage.player.people import PEOPLE
from diarygames.storage.player.progress import PROGRESS
from diarygames.storage.player.results import RESULTS_LOG, Results
from diarygames.storage.player.settings import SETTINGS
from diarygames.storage.player.tally import TALLY
from diarygames.storage.store import Kind, Store, name_of
from diarygames.storage.trash import TRASH

T = TypeVar("T")
_MERGED_AS_THEY_ARE: tuple[Kind[Any, Any], ...] = (MISTAKES, PEOPLE, PROGRESS, RESULTS_LOG, TALLY, TRASH)
"""A kind that is named nowhere in this module is safe too: its copies are added, and merged when they are read."""


class ImportOutcome(Enum):
    """What an import did with one game or study."""

    ADDED = "added"
    UPDATED = "updated"
    KNOWN = "known"
    DELETED = "deleted"
    """It had been deleted on the other device, and is now in the trash here."""
    LEFT_DELETED = "left deleted"
    """It had been deleted here, and can be brought back from the trash."""


@dataclass
class Report:
    games: Counter[ImportOutcome] = field(default_factory=Counter)
    studies: Counter[ImportOutcome] = field(default_factory=Counter)
    changed: set[str] = field(default_factory=set)
    """The other kinds to which something was added, by their names."""
    unreadable: int = 0
    reviews: int = 0
    reviews_left_out: int = 0
    trouble: Trouble | None = None
    """If there is any, nothing was imported."""


def import_all(store: Store, copies: Mapping[str, Sequence[str]], on_done: Callable[[Report], None]) -> None:
    """All of it is stored or none. Only reviews, the oldest first, may be left out for lack of room."""
    draft, changes = store.draft()
    job = _Import(draft, copies)
    job.run()

    def add_reviews(reviews: Sequence[tuple[str, StoredReview]]) -> None:
        draft, changes = store.draft()
        for review_id, review in reviews:
            draft.merge(REVIEWS, review_id, review)

        def finish(trouble: Trouble | None) -> None:
            if trouble and reviews:
                return add_reviews(reviews[: len(reviews) * 3 // 4])
            job.report.reviews, job.report.reviews_left_out = len(reviews), len(job.reviews) - len(reviews)
            return on_done(job.report)

        store.commit_or_drop(changes.added, [*changes.removed], finish)

    def after_the_rest(trouble: Trouble | None) -> None:
        if trouble:
            return on_done(Report(trouble=trouble))
        return add_reviews(sorted(job.reviews, key=lambda each: each[1][0], reverse=True))

    store.commit_or_drop(changes.added, [*changes.removed], after_the_rest)


class _Import:
    def __init__(self, store: Store, copies: Mapping[str, Sequence[str]]) -> None:
        self._store, self._library, self._waiting = store, Library(store), dict(copies)
        self._homes: dict[str, str] = {}
        """For each game or study of the file, its id here. Its notes and its review follow it there."""
        self._in_trash: set[str] = set()
        self.report = Report()
        self.reviews: list[tuple[str, StoredReview]] = []
        """Those that add something."""

    def run(self) -> None:
        store = self._store
        for kind in _MERGED_AS_THEY_ARE:
            for thing_id, value in self._take(kind):
                if store.get(kind, thing_id) != store.merge(kind, thing_id, value):
                    self.report.changed.add(kind.name)
        self._add_settings()
        self._in_trash = {each.name for each in trash.contents(store)}
        self._add_games()
        self._add_studies()
        self._find_reviews()
        for name, texts in self._waiting.items():
            for text in texts:
                store.add_copy(name, text)
        log = store.get(RESULTS_LOG)
        Results(store).catch_up(self._library)
        if store.get(RESULTS_LOG) != log:
            self.report.changed.add(RESULTS_LOG.name)

    def _take(self, kind: Kind[T, Any]) -> Iterator[tuple[str, T]]:
        """Each thing of a kind in the file. A copy that cannot be read is stored as it is."""
        for name in [name for name in self._waiting if name.partition(":")[0] == kind.name]:
            thing_id, values = name.partition(":")[2], []
            for text in self._waiting.pop(name):
                try:
                    values.append(kind.decode(thing_id, text))
                except RecordError:
                    deleted = (trash.text_of(self._store, each) for each in trash.contents(self._store, name))
                    self.report.unreadable += text not in deleted and self._store.add_copy(name, text)
            if values:
                yield thing_id, reduce(kind.merge, values)

    def _add_settings(self) -> None:
        """A setting that was made on this device suits this device, and stays."""
        for thing_id, arriving in self._take(SETTINGS):
            own = self._store.get(SETTINGS, thing_id) or {}
            if new := {name: choice for name, choice in arriving.items() if name not in own}:
                self._store.merge(SETTINGS, thing_id, new)
                self.report.changed.add(SETTINGS.name)

    def _add_games(self) -> None:
        placer = GamePlacer(self._store)

        def claim(each: tuple[str, SavedGame]) -> tuple[bool, bool]:
            """The order in which games may take a stored game's place.

            A deletion must not take it from a game that was brought back under another id. Of two lines, the one with
            the stored game's id takes it, and so keeps its notes.
            """
            return not each[1].snapshots.items, not self._store.has(SAVED_GAMES, each[0])

        for game_id, arriving in sorted(self._take(SAVED_GAMES), key=claim):
            if saved.has_no_moves(arriving):
                continue
            home = self._homes[game_id] = placer.home_of(game_id, arriving)
            before = self._library.get(home)
            placer.put(home, arriving)
            after, offered = self._library.get(home), arriving if arriving.snapshots.items else None
            is_changed = bool(before and after and _differ(before, after))
            self._count(self.report.games, SAVED_GAMES, home, before, offered, after, is_changed)

    def _add_studies(self) -> None:
        studies = Studies(self._store)
        for study_id, arriving in self._take(STUDIES):
            wanted = self._homes.get(study_id) or (study_id if is_fit_id(study_id) else f"s{checksum(study_id)}")
            home = studies.fitting_id(wanted, arriving.document)
            self._homes.setdefault(study_id, home)
            before = studies.get(home)
            self._store.merge(STUDIES, home, arriving)
            after, offered = studies.get(home), None if arriving.document.is_empty else arriving
            is_changed = bool(before and after and {*before.document.facts.items} != {*after.document.facts.items})
            if not arriving.document.is_only_a_game or arriving.document.is_empty:
                self._count(self.report.studies, STUDIES, home, before, offered, after, is_changed)

    def _count(
        self,
        counts: Counter[ImportOutcome],
        kind: Kind[T, Any],
        thing_id: str,
        before: T | None,
        offered: T | None,
        after: T | None,
        is_changed: bool,
    ) -> None:
        """Note what became of a game or a study. Whatever a deletion has overruled goes to the trash."""
        if after and offered:
            counts[
                ImportOutcome.ADDED if not before else ImportOutcome.UPDATED if is_changed else ImportOutcome.KNOWN
            ] += 1
        elif after and is_changed:
            counts[ImportOutcome.UPDATED] += 1
        elif not after and (overruled := before or offered):
            counts[ImportOutcome.DELETED if before else ImportOutcome.LEFT_DELETED] += 1
            if (name := name_of(kind, thing_id)) not in self._in_trash:
                trash.put(self._store, name, kind.encode(overruled))

    def _find_reviews(self) -> None:
        for review_id, (stamp, findings) in self._take(REVIEWS):
            home = self._homes.get(review_id, review_id)
            # A review of the second release has no stamp, and is as old as its game.
            game = self._store.summary(SAVED_GAMES, home)
            own, review = self._store.get(REVIEWS, home), (stamp or (game.updated if game else 0), findings)
            if findings and (own is None or REVIEWS.merge(own, review)[1] != own[1]):
                self.reviews.append((home, review))


def _differ(one: SavedGame, other: SavedGame) -> bool:
    def shown(game: SavedGame) -> list[str]:
        tables = (branch.table for branch in saved.branches(game))
        return [str(table) if isinstance(table, RecordError) else saved.snapshot(table) for table in tables]

    return one.snapshots.items.keys() != other.snapshots.items.keys() and shown(one) != shown(other)
