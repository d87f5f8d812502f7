"""Finding the saved game that an imported or restored one belongs to.

Its id is only a hint: two devices may hold different lines of one game under the same id.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from diarygames.core import RecordError
from diarygames.play import merge
from diarygames.play.table import Table
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library, free_id
from diarygames.storage.games.saved import SAVED_GAMES, SavedGame
from diarygames.storage.store import Store


class GamePlacer:
    """One serves one file. Two games in a file are two games, so no stored game takes in more than one of them."""

    def __init__(self, store: Store) -> None:
        self._store, self._library = store, Library(store)
        self._families: dict[str, list[str]] = defaultdict(list)
        """By the record's Id tag, the stored games that have taken in nothing yet, deleted ones included."""
        self._taken = {*store.ids(SAVED_GAMES)}
        for summary in store.summaries(SAVED_GAMES):
            self._families[summary.record_id].append(summary.id)

    def place(self, game_id: str, arriving: SavedGame) -> str:
        """Store a game, and return its id here."""
        home = self.home_of(game_id, arriving)
        self.put(home, arriving)
        return home

    def home_of(self, game_id: str, arriving: SavedGame) -> str:
        family = self._families[arriving.record_id]
        ids = sorted(family, key=lambda each: (each != game_id, each))
        stored = {each: game for each in ids if (game := self._store.get(SAVED_GAMES, each))}
        for test in (_includes, _is_replaced, _is_same_line, _shares_deletion):
            if home := next((each for each, own in stored.items() if test(own, arriving)), None):
                family.remove(home)
                return home
        if game_id in stored and not stored[game_id].snapshots.items:
            family.remove(game_id)
            return game_id
        self._taken.add(home := free_id(game_id, self._taken))
        return home

    def put(self, home: str, arriving: SavedGame) -> None:
        own = self._library.get(home)
        if own and _includes(own, arriving):
            return
        if own and (one := _table(own)) and (other := _table(arriving)) and one.players != other.players:
            # A friend's copy has other seats. Its moves are taken, and its history is not.
            both = merge.merged(one, other)
            if both and saved.snapshot(both) != saved.snapshot(one):
                self._library.open(home)
                self._library.save(replace(both, key=home))
        else:
            self._store.merge(SAVED_GAMES, home, arriving)
            self._library.separate(home)


def _includes(own: SavedGame, arriving: SavedGame) -> bool:
    return own.snapshots.includes(arriving.snapshots)


def _is_replaced(own: SavedGame, arriving: SavedGame) -> bool:
    """The arriving game was played on, changed or deleted from the stored one, with the same seats."""
    if not (own.snapshots.items and arriving.snapshots.has_seen_items_of(own.snapshots)):
        return False
    one, other = _table(own), _table(arriving)
    return not (one and other) or one.players == other.players


def _is_same_line(own: SavedGame, arriving: SavedGame) -> bool:
    one, other = _table(own), _table(arriving)
    return bool(one and other and merge.merged(one, other))


def _shares_deletion(own: SavedGame, arriving: SavedGame) -> bool:
    """One of the two is deleted, and they have a history in common."""
    is_deleted = not (own.snapshots.items and arriving.snapshots.items)
    return is_deleted and bool(own.snapshots.seen.keys() & arriving.snapshots.seen.keys())


def _table(game: SavedGame) -> Table | None:
    with suppress(RecordError):
        return saved.table_of("", game) if game.snapshots.items else None
    return None
