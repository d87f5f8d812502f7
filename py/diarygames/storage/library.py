"""The saved games: each under its own key, and never written over by a tab that has not seen it."""

import time
from binascii import crc32
from collections.abc import Callable
from dataclasses import replace

from diarygames.core import RecordError
from diarygames.play import merge
from diarygames.play.table import Table, new_id
from diarygames.storage import saved
from diarygames.storage.roomy import REVIEW_KEY
from diarygames.storage.saved import Summary
from diarygames.storage.store import PREFIX, Store, StoreError
from diarygames.storage.trash import Deleted, Trash

GAME_KEY = f"{PREFIX}game:"
EMPTY_GAMES_KEPT = 20
WRITERS_KEPT = 6


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, str | None] = {}
        """What was stored under each id when this tab last opened or wrote it."""
        self._unsaved: dict[str, str] = {}
        self._written: dict[str, str] = {}
        """What this tab last wrote, until it knows that the next writer saw it."""
        self._moved: dict[str, str] = {}
        self._tab = new_id()[-5:]
        self.trash = Trash(store)
        self._summaries: dict[str, Summary] = {}
        """By storage key. Nothing is written on the strength of one."""
        self.trouble = ""
        """Why some games could not be saved, or nothing."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when that has changed."""

    def text(self, game_id: str) -> str | None:
        return self._unsaved[game_id] if game_id in self._unsaved else self._store.get(GAME_KEY + game_id)

    def texts(self) -> dict[str, str]:
        stored = self._store.get_all(self._keys())
        return {key.removeprefix(GAME_KEY): text for key, text in stored.items()} | self._unsaved

    def _keys(self) -> list[str]:
        return [key for key in self._store.names() if key.startswith(GAME_KEY)]

    def _write(self, game_id: str, text: str | None) -> None:
        self.forget(GAME_KEY + game_id)
        if text is None:
            self._store.remove(GAME_KEY + game_id)
        else:
            self._store.set(GAME_KEY + game_id, text)

    def read(self, game_id: str) -> Table:
        """A game to look at. Raises RecordError if it is missing, damaged or from a newer version."""
        text = self.text(game_id)
        if text is None:
            raise RecordError("That game is not saved on this device.")
        return saved.decode(game_id, text)

    def open(self, game_id: str) -> Table:
        """A game to play on. Raises as `read` does."""
        if self.is_stale(game_id):
            self.retry()
        if game_id not in self._unsaved:
            self._seen[game_id] = self.text(game_id)
        return self.read(game_id)

    def is_stale(self, game_id: str) -> bool:
        """Another tab has changed the game since this one opened it."""
        return self._store.get(GAME_KEY + game_id) not in (None, self._seen.get(game_id))

    def save(self, table: Table) -> Table:
        """Store a table, and return it: under a new id if another tab has changed the game meanwhile."""
        if self.is_stale(table.id):
            self._unsaved.pop(table.id, None)
            table = replace(table, key=new_id())
        writers = saved.writers(self._seen.get(table.id))
        writers[self._tab] = writers.pop(self._tab, 0) + 1
        self._unsaved[table.id] = saved.encode(table, time.time(), dict([*writers.items()][-WRITERS_KEPT:]))
        self.retry()
        return table

    def retry(self) -> None:
        """Write whatever has not been written yet."""
        trouble = ""
        for game_id in [game_id for game_id in self._unsaved if self.is_stale(game_id)]:
            self._unsaved[new_id()] = self._unsaved.pop(game_id)
        for game_id, text in list(self._unsaved.items()):
            try:
                self._write(game_id, text)
            except StoreError as error:
                trouble = str(error)
            else:
                self._seen[game_id] = self._written[game_id] = self._unsaved.pop(game_id)
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()

    def would_lose_moves(self) -> bool:
        """Closing the page now would lose something that was played."""
        return any(saved.summary(*item).stage != saved.EMPTY for item in self._unsaved.items())

    def put(self, game_id: str, text: str) -> None:
        """Store a text as it is. Raises StoreError."""
        self._write(game_id, text)
        self._unsaved.pop(game_id, None)

    def delete(self, game_id: str) -> Deleted | None:
        """Move a game to the trash."""
        text = self.text(game_id)
        self._discard(game_id)
        deleted = None if text is None else self.trash.put(game_id, text)
        self.retry()
        return deleted

    def _discard(self, game_id: str) -> None:
        self._unsaved.pop(game_id, None)
        self._written.pop(game_id, None)
        self._write(game_id, None)
        self._store.remove(REVIEW_KEY + game_id)

    def restore(self, game_id: str, text: str) -> None:
        """Store a text as it is, now or as soon as there is room."""
        self._unsaved[game_id], self._seen[game_id] = text, self._store.get(GAME_KEY + game_id)
        self.retry()

    def hear(self, key: str, text: str | None) -> None:
        """Another tab has stored a text. Tabs hear of each other late, so it may have crossed with one of ours."""
        self.forget(key)
        if key.startswith(GAME_KEY):
            game_id = key.removeprefix(GAME_KEY)
            present, own = self._store.get(key), self._written.get(game_id)
            if own != present and (moved_to := self._keep_if_lost(game_id, self._written.pop(game_id, None), present)):
                self._moved[game_id] = moved_to
            self._keep_if_lost(game_id, text, present)

    def take_move(self, game_id: str) -> str | None:
        """Where this tab's line of a game has gone, if another tab has just written over it."""
        return self._moved.pop(game_id, None)

    def _keep_if_lost(self, game_id: str, text: str | None, present: str | None) -> str | None:
        if text is None or present is None or saved.has_seen(present, text):
            return None
        try:
            lost, kept = saved.decode(game_id, text), saved.decode(game_id, present)
        except RecordError:
            return None
        if not merge.has_own_moves(lost, kept):
            return None
        # Both tabs may notice, and must then agree on one new game.
        other_id = f"{game_id[:50]}-{crc32(text.encode(errors='replace')):08x}"
        if self.text(other_id) is None:
            self.restore(other_id, text)
        return other_id

    def summaries(self) -> list[Summary]:
        """Every game, the latest first. Each is read once, until it changes: no index is stored, to go wrong."""
        keys, known = self._keys(), self._summaries
        for key, text in self._store.get_all([key for key in keys if key not in known]).items():
            known[key] = saved.summary(key.removeprefix(GAME_KEY), text)
        found = {key: known[key] for key in keys if key in known}
        found |= {GAME_KEY + game_id: saved.summary(game_id, text) for game_id, text in self._unsaved.items()}
        return sorted(found.values(), reverse=True)

    def forget(self, key: str | None = None) -> None:
        """What is under a storage key has changed, or under any."""
        if key is None:
            self._summaries.clear()
        else:
            self._summaries.pop(key, None)

    def unfinished(self, game: str | None = None) -> list[Summary]:
        going = (each for each in self.summaries() if each.stage in (saved.GOING, saved.WAITING))
        return [each for each in going if game in (None, each.game)]

    def drop_old_empty_games(self) -> None:
        """A game with no moves is stored only so that a reload finds it. Keep enough for every open tab."""
        empty = [each.id for each in self.summaries() if each.stage == saved.EMPTY]
        for game_id in empty[EMPTY_GAMES_KEPT:]:
            try:
                if saved.stage(self.read(game_id)) == saved.EMPTY:
                    self._discard(game_id)
            except RecordError:
                continue
