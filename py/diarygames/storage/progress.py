"""Which lessons and puzzles a player has done, as named lists of ids. docs/storage.md describes the stored form."""

from diarygames.games.game_type import GameType
from diarygames.storage.document import Document, Fields
from diarygames.storage.store import Store

VERSION = 1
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


def daily_tries(kind: GameType) -> str:
    return f"{kind.key}-days"


class Progress:
    def __init__(self, store: Store) -> None:
        self.document = Document(store, "progress", VERSION)

    def ids(self, name: str) -> set[str]:
        return _ids(self.document.read(), name)

    def add(self, name: str, new_id: str) -> None:
        self.document.update(lambda fields: {name: sorted(_ids(fields, name) | {new_id})})


def _ids(fields: Fields, name: str) -> set[str]:
    listed = fields.get(name)
    return {each for each in listed if isinstance(each, str)} if isinstance(listed, list) else set()
