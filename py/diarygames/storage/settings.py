"""The player's settings. docs/storage.md describes the stored form."""

from typing import Any, Generic, NamedTuple, TypeVar

from diarygames.core import RecordError
from diarygames.core.starts import START_POSITION
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup
from diarygames.play.table import Table
from diarygames.storage.document import Document
from diarygames.storage.store import Store

VERSION = 1

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    name: str
    default: T


THEME = Setting("theme", "system")
COACH = Setting("coach", "beginner")
THINKING = Setting("thinking", "1")
SOUND = Setting("sound", True)
PENCIL = Setting("pencil", False)
SHORTCUTS = Setting("shortcuts", True)
LINES = Setting("lines", True)
STORAGE_ADVISED = Setting("storage-advised", False)


def confirms_touch(kind: GameType) -> Setting[bool]:
    return Setting(f"confirm-{kind.key}", kind.board.confirms_touch)


def knows(kind: GameType) -> Setting[bool]:
    """The player has taken the game's lessons, declined them, or finished a game."""
    return Setting(f"knows-{kind.key}", False)


def _last_lineup(kind: GameType) -> Setting[dict[str, Any]]:
    return Setting(f"last-{kind.key}", {})


OFFERED: tuple[Setting[Any], ...] = (THEME, COACH, THINKING, SOUND, PENCIL, SHORTCUTS, *map(confirms_touch, GAMES))
"""Each has a field of its name in screens/settings.html."""


class Settings:
    def __init__(self, store: Store) -> None:
        self.document = Document(store, "settings", VERSION)

    def get(self, setting: Setting[T]) -> T:
        """The stored value, or the default if it is missing or of another type."""
        value = self.document.read().get(setting.name)
        return value if isinstance(value, type(setting.default)) else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != self.document.read().get(setting.name):
            self.document.update(lambda fields: {setting.name: value})

    @property
    def thinking_seconds(self) -> float:
        return {"3": 3.0, "10": 10.0}.get(self.get(THINKING), 1.0)

    def last_lineup(self, kind: GameType) -> Lineup:
        """The choices of the last game that was started, or the defaults if they cannot be used."""
        lineup = Lineup.from_query({key: str(value) for key, value in self.get(_last_lineup(kind)).items()})
        try:
            lineup.start(kind)
        except RecordError:
            return Lineup({})
        return lineup

    def remember_lineup(self, table: Table) -> None:
        """A game from a position is an errand, and says nothing about the next."""
        if START_POSITION not in table.game.tags:
            self.set(_last_lineup(table.game.kind), Lineup.of(table).as_query())
