"""The saved games: each under its own key, and never written over by a tab that has not seen it."""

import time
from dataclasses import replace
from typing import NamedTuple

from diarygames.core import RecordError
from diarygames.table import saved
from diarygames.table.store import PREFIX, Store, StoreError
from diarygames.table.table import Table, new_id

GAME_KEY = f"{PREFIX}game:"


class Summary(NamedTuple):
    updated: int
    id: str
    game: str
    moves: int
    finished: bool


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen: dict[str, str | None] = {}
        """What this tab last read or wrote under each id."""
        self._unsaved: dict[str, str] = {}
        self.trouble = ""
        """Why some games could not be saved, or nothing."""

    def open(self, game_id: str) -> Table:
        """Raises RecordError if the game is missing, damaged or from a newer version."""
        if game_id in self._unsaved:
            return saved.decode(self._unsaved[game_id])
        text = self._seen[game_id] = self._store.get(GAME_KEY + game_id)
        if text is None:
            raise RecordError("That game is not saved on this device.")
        return saved.decode(text)

    def is_stale(self, game_id: str) -> bool:
        """Another tab has changed the game since this one read it."""
        return self._store.get(GAME_KEY + game_id) not in (None, self._seen.get(game_id))

    def save(self, table: Table) -> Table:
        """Store a table, and return it: under a new id if another tab has changed the game meanwhile."""
        if self.is_stale(table.id):
            self._unsaved.pop(table.id, None)
            table = replace(table, game=table.game.tagged({"Id": new_id()}))
        self._unsaved[table.id] = saved.encode(table, time.time())
        self.retry()
        return table

    def retry(self) -> None:
        """Write whatever has not been written yet."""
        self.trouble = ""
        for game_id, text in list(self._unsaved.items()):
            try:
                self._store.set(GAME_KEY + game_id, text)
            except StoreError as error:
                self.trouble = str(error)
            else:
                self._seen[game_id] = self._unsaved.pop(game_id)

    def unfinished(self, game: str | None = None) -> list[Summary]:
        """The games that have a move and no result, the latest first."""
        found = []
        ids = {key.removeprefix(GAME_KEY) for key in self._store.names() if key.startswith(GAME_KEY)}
        for game_id in ids | self._unsaved.keys():
            try:
                data = saved.fields(self._unsaved.get(game_id) or self._store.get(GAME_KEY + game_id) or "")
            except RecordError:
                continue
            found.append(Summary(data["updated"], game_id, data["game"], data["moves"], data["finished"]))
        going = (each for each in found if each.moves and not each.finished and game in (None, each.game))
        return sorted(going, reverse=True)
