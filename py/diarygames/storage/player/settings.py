"""The player's settings. docs/formats.md describes the stored form."""

from typing import Any, Generic, NamedTuple, TypeVar

from diarygames.core import RecordError
from diarygames.core.starts import HEAD_START, START_POSITION
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.i18n import _
from diarygames.play.lineup import Lineup
from diarygames.play.table import Table
from diarygames.records.bounded_json import Fields, as_json, fields_in
from diarygames.storage.store import Kind, Store

VERSION = 2

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    name: str
    default: T


LANGUAGE = Setting("language", "")
"""A language's tag, or nothing for the browser's. pwa/loader/language.js reads it before the first paint."""
THEME = Setting("theme", "system")
COACH = Setting("coach", "beginner")
THINKING = Setting("thinking", "1")
SOUND = Setting("sound", True)
PENCIL = Setting("pencil", False)
SHORTCUTS = Setting("shortcuts", True)
LINES = Setting("lines", True)
STORAGE_ADVISED = Setting("storage-advised", False)
DAMAGE_NOTED = Setting("damage-noted", "")
"""The keys of the unreadable copies that the player has been told of."""


def confirms_touch(kind: GameType) -> Setting[bool]:
    return Setting(f"confirm-{kind.key}", kind.board.confirms_touch)


def knows(kind: GameType) -> Setting[bool]:
    """The player has taken the game's lessons, declined them, or finished a game."""
    return Setting(f"knows-{kind.key}", False)


def _last_lineup(kind: GameType) -> Setting[dict[str, Any]]:
    return Setting(f"last-{kind.key}", {})


OFFERED: tuple[Setting[Any], ...] = (THEME, COACH, THINKING, SOUND, PENCIL, SHORTCUTS, *map(confirms_touch, GAMES))
"""Each has a field of its name in screens/settings.html."""


class StoredSetting(NamedTuple):
    changes: int
    """How often the setting had been changed. Of two copies, the one with more changes stands."""
    value: Any


Choices = dict[str, StoredSetting]


def _decode(thing_id: str, text: str) -> Choices:
    if (fields := fields_in(text)) is None:
        raise RecordError(_("Your settings are damaged."))
    changes: Fields = fields["changes"] if isinstance(fields.get("changes"), dict) else {}
    return {
        name: StoredSetting(count if isinstance(count := changes.get(name), int) else 0, value)
        for name, value in fields.items()
        if name not in ("version", "changes")
    }


def _encode(choices: Choices) -> str:
    in_order = sorted(choices.items())
    values, changes = ({name: choice[part] for name, choice in in_order} for part in (1, 0))
    return as_json({"version": VERSION, **values, "changes": changes})


def _merge(one: Choices, other: Choices) -> Choices:
    return {
        name: max(
            (copy[name] for copy in (one, other) if name in copy), key=lambda each: (each.changes, repr(each.value))
        )
        for name in one | other
    }


SETTINGS: Kind[Choices, None] = Kind("settings", _decode, _encode, _merge)


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, setting: Setting[T]) -> T:
        """The stored value, or the default if it is missing or of another type."""
        value = self._choice(setting).value
        return value if isinstance(value, type(setting.default)) else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != (old := self._choice(setting)).value:
            self._store.merge(SETTINGS, "", {setting.name: StoredSetting(old.changes + 1, value)})

    def _choice(self, setting: Setting[T]) -> StoredSetting:
        return (self._store.get(SETTINGS) or {}).get(setting.name, StoredSetting(0, None))

    @property
    def thinking_seconds(self) -> float:
        return {"3": 3.0, "10": 10.0}.get(self.get(THINKING), 1.0)

    def last_lineup(self, kind: GameType) -> Lineup:
        """The choices of the last game that was started, or the defaults if they cannot be used.

        A head start is left out, because it was agreed between two particular players.
        """
        lineup = Lineup.from_query({key: str(value) for key, value in self.get(_last_lineup(kind)).items()})
        try:
            lineup.start(kind)
        except RecordError:
            return Lineup({})
        return lineup.without(HEAD_START)

    def forget_name(self, name: str) -> None:
        for kind in GAMES:
            if name in (lineup := self.last_lineup(kind)).names:
                self.set(_last_lineup(kind), lineup.without_name(name).as_query())

    def remember_lineup(self, table: Table) -> None:
        """A game from a set-up position says nothing about what the next game should be."""
        if START_POSITION not in table.game.tags:
            self.set(_last_lineup(table.game.kind), Lineup.of(table).as_query())
