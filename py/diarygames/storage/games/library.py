"""The saved games, as one tab plays them."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from re import fullmatch

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.play import distant, merge
from diarygames.play.table import Table, new_id
from diarygames.records.bounded_json import checksum
from diarygames.records.game import Game
from diarygames.records.replica import Replica
from diarygames.storage.games import saved
from diarygames.storage.games.saved import SAVED_GAMES, SavedGame, Summary
from diarygames.storage.store import Store

EMPTY_GAMES_KEPT = 20


def is_fit_id(text: str) -> bool:
    """It can stand in an address."""
    return bool(fullmatch("[0-9A-Za-z_-]{1,64}", text))


def free_id(wanted: str, taken: Container[str]) -> str:
    """The wanted id, if it is free and fit for an address."""
    return wanted if wanted not in taken and is_fit_id(wanted) else new_id()


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._opened: dict[str, frozenset[str]] = {}
        """The snapshots that this tab has seen of each game that it plays. Its next save replaces only those."""
        self._grouped_from: Sequence[Summary] | None = None
        self._by_stage: dict[str, list[Summary]] = {}

    def get(self, game_id: str) -> SavedGame | None:
        """None also for a game that is deleted."""
        game = self.store.get(SAVED_GAMES, game_id)
        return game if game and game.snapshots.items else None

    def read(self, game_id: str) -> Table:
        """A game to look at. Raises RecordError if it is missing, damaged or from a newer version."""
        if game := self.get(game_id):
            return saved.table_of(game_id, game)
        raise RecordError(self.store.why_missing(SAVED_GAMES, game_id) or _("That game is not saved on this device."))

    def open(self, game_id: str) -> Table:
        """A game to play on. Raises as `read` does."""
        self.separate(game_id)
        self._opened[game_id] = self._snapshots(game_id)
        return self.read(game_id)

    def is_stale(self, game_id: str) -> bool:
        """Another tab has changed the game since this one opened it."""
        return self._snapshots(game_id) not in (frozenset(), self._opened.get(game_id))

    def save(self, table: Table) -> Table:
        """Store a table, and return it: with another tab's moves if they fit, and under a new id if they do not."""
        text = saved.snapshot(table)
        if self.is_stale(table.id) and not self._fits(table):
            table = replace(table, key=_branch_id(table.id, text))
        self.edit(table.id, table.game.tags["Id"], [text], [*self._opened.get(table.id, ())])
        self._opened[table.id] = frozenset({text})
        if self.is_stale(table.id):
            with suppress(RecordError):
                return self.open(self.follow(table.id))
        return table

    def add(self, table: Table) -> Table:
        """Store a game that is new here. A deleted game's id is not free: its history is that of the trash's copy."""
        return self.save(replace(table, key=free_id(table.game.tags["Id"], {*self.store.ids(SAVED_GAMES)})))

    def overwrite(self, table: Table) -> Table:
        """Store a table in place of whatever its id holds now."""
        self.open(table.id)
        return self.save(table)

    def mark_as_helped(self, game_id: str) -> None:
        """It does not count as this tab's having seen the game's latest moves. Raises as `read` does."""
        apart = Library(self.store)
        apart.save(replace(apart.open(game_id), helped=True))

    def add_rematch(self, rematch: Table) -> Table:
        """Store a rematch, unless a friend's link has brought it already, or it was asked for before."""
        known = self.lines_of(rematch.game)
        if not known:
            return self.add(rematch)
        if known[0].unclaimed and not rematch.unclaimed:
            return self.overwrite(replace(known[0], players=rematch.players, unclaimed=False))
        return known[0]

    def lines_of(self, game: Game) -> list[Table]:
        """The readable games that have this one's Id tag and its start. The longest comes first."""
        tables = []
        for game_id in [each.id for each in self.summaries() if each.record_id == game.tags["Id"]]:
            with suppress(RecordError):
                tables.append(self.read(game_id))
        alike = [table for table in tables if table.game.states[0] == game.states[0]]
        return sorted(alike, key=lambda table: distant.steps(table.game), reverse=True)

    def edit(self, game_id: str, record_id: str, added: Sequence[str], removed: Sequence[str]) -> None:
        author, stamp = self.store.author(SAVED_GAMES, game_id), self.store.stamp(SAVED_GAMES)
        self.store.update(
            SAVED_GAMES,
            game_id,
            lambda old: SavedGame(record_id, stamp, author.edit(old.snapshots if old else Replica(), added, removed)),
        )

    def follow(self, game_id: str) -> str:
        """The id under which this tab's line of a game now is. It may change if another tab moves differently."""
        self.separate(game_id)
        gone = self._opened.get(game_id, frozenset()) - self._snapshots(game_id)
        return next((other for text in gone if text in self._snapshots(other := _branch_id(game_id, text))), game_id)

    def separate(self, game_id: str) -> None:
        """Give each further line of a game an id of its own. Tabs that both do this arrive at the same games."""
        game = self.get(game_id)
        if game is None or len(game.snapshots.items) < 2:
            return
        kept, *others = saved.branches(game)
        if not others:
            return
        with self.store.together():
            for branch in others:
                other_id = _branch_id(game_id, branch.snapshots[0])
                snapshots = Replica.from_text(branch.snapshots, other_id)
                self.store.merge(SAVED_GAMES, other_id, game._replace(snapshots=snapshots))
            self.edit(game_id, game.record_id, kept.snapshots, [*game.snapshots.items])

    def separate_all(self) -> None:
        for summary in self.store.summaries(SAVED_GAMES):
            if summary.has_diverged:
                self.separate(summary.id)

    def summaries(self, *stages: str) -> list[Summary]:
        """The games at some stages, or all that are not deleted. The latest comes first."""
        if (everything := self.store.summaries(SAVED_GAMES)) is not self._grouped_from:
            self._grouped_from, self._by_stage = everything, {}
        if (name := " ".join(stages)) not in self._by_stage:
            wanted = stages or (saved.EMPTY, saved.GOING, saved.WAITING, saved.FINISHED)
            self._by_stage[name] = [each for each in everything if each.stage in wanted]
        return self._by_stage[name]

    def would_lose_moves(self, name: str) -> bool:
        """Whether it matters that the thing with this name is not saved. A game with no moves does not."""
        kind, _, game_id = name.partition(":")
        summary = self.store.summary(SAVED_GAMES, game_id) if kind == SAVED_GAMES.name else None
        return summary is None or summary.stage != saved.EMPTY

    def drop_old_empty_games(self) -> None:
        """A game with no moves is stored only so that a reload finds it. Keep enough for every open tab."""
        for summary in self.summaries(saved.EMPTY)[EMPTY_GAMES_KEPT:]:
            with suppress(RecordError):
                if saved.stage(self.read(summary.id)) == saved.EMPTY:
                    self.store.forget(SAVED_GAMES, summary.id)

    def _fits(self, table: Table) -> bool:
        with suppress(RecordError):
            return merge.reconciled(self.read(table.id), table) is not None
        return False

    def _snapshots(self, game_id: str) -> frozenset[str]:
        return frozenset(game.snapshots.items if (game := self.get(game_id)) else ())


def _branch_id(game_id: str, snapshot: str) -> str:
    return f"{game_id[:50]}-{checksum(snapshot)}"
