"""Which lessons and puzzles a player has done, as named lists of ids. docs/formats.md describes the stored form."""

from diarygames.games.game_type import GameType
from diarygames.i18n import N_
from diarygames.storage import lists
from diarygames.storage.store import Store

VERSION = 1
PROGRESS = lists.lists_kind("progress", N_("Your progress in lessons and puzzles is damaged."))
HINTS_ALLOWED = "hints-allowed"
"""The games with a distant friend in which the player has switched hints on."""


def lessons_done(kind: GameType) -> str:
    return f"{kind.key}-lessons"


def solved(kind: GameType) -> str:
    return f"{kind.key}-solved"


def solved_with_hint(kind: GameType) -> str:
    return f"{kind.key}-solved-with-hint"


def hinted(kind: GameType) -> str:
    return f"{kind.key}-hinted"


def failed(kind: GameType) -> str:
    return f"{kind.key}-failed"


def trials(kind: GameType) -> str:
    return f"{kind.key}-trials"


def mistake_trials(kind: GameType) -> str:
    return f"{kind.key}-mistake-trials"


def daily_tries(kind: GameType) -> str:
    return f"{kind.key}-days"


def hinted_days(kind: GameType) -> str:
    return f"{kind.key}-hinted-days"


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, tuple[list[object], frozenset[str]]] = {}

    @property
    def exists(self) -> bool:
        return self._store.has(PROGRESS, "")

    def ids(self, name: str) -> frozenset[str]:
        """The same object until the progress changes, so whatever is worked out from it can be cached."""
        listed = lists.listed(self._store, PROGRESS, name)
        if name not in self._read or self._read[name][0] is not listed:
            self._read[name] = listed, frozenset(each for each in listed if isinstance(each, str))
        return self._read[name][1]

    def add(self, name: str, new_id: str) -> None:
        if new_id not in self.ids(name):
            lists.add(self._store, PROGRESS, VERSION, name, new_id)
