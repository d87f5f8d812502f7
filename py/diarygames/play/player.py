"""Who sits in a seat. `str` gives the word for a player in addresses, saved games and the command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.i18n import N_, _, join_choices
from diarygames.search.levels import LADDER, NAMES

_NAMED = {level: name for name, level in NAMES.items()}
# Translators: Five of the computer's twenty levels have names: levels 1, 7, 12, 16 and 20. Keep them short.
_TITLES = dict(zip(NAMES, (N_("Beginner"), N_("Casual"), N_("Club"), N_("Expert"), N_("Master")), strict=True))
LEVEL_WORDS = (f"a level from {LADDER[0]} to {LADDER[-1]}", *NAMES)


class Person(Enum):
    HERE = "human"
    DISTANT = "remote"
    """A friend on another device, whose moves arrive by link."""

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Computer:
    level: int
    is_auto: bool = field(default=False, compare=False)
    """The level is the player's own level, and is set afresh for each new game."""

    def __str__(self) -> str:
        return _NAMED.get(self.level, str(self.level))

    @property
    def is_named(self) -> bool:
        return self.level in _NAMED

    @property
    def name(self) -> str:
        """In the player's language."""
        return _(_TITLES[str(self)]) if self.is_named else _("Level {level}", level=self.level)


Player = Person | Computer

HERE, DISTANT = Person.HERE, Person.DISTANT
COMPUTERS = tuple(map(Computer, LADDER))
"""Weakest first."""
PLAYERS: dict[str, Player] = {str(player): player for player in (*Person, *COMPUTERS)}
PLAYERS |= {str(computer.level): computer for computer in COMPUTERS}
AUTO, MY_LEVEL = "auto", Computer(LADDER[0], is_auto=True)
CHOICES = PLAYERS | {AUTO: MY_LEVEL}
"""What may be asked for in a new game on the page."""


def is_auto(player: Player) -> bool:
    return isinstance(player, Computer) and player.is_auto


def choice_of(player: Player) -> str:
    return AUTO if is_auto(player) else str(player)


def player_named(word: str, known: Mapping[str, Player] = PLAYERS) -> Player:
    """Raises RecordError."""
    if word not in known:
        words = (
            HERE,
            *known.keys() & {AUTO},
            _("a level from {first} to {last}", first=LADDER[0], last=LADDER[-1]),
            *NAMES,
        )
        raise RecordError(_("A player must be {choices}, not {text}.", choices=join_choices(words), text=quoted(word)))
    return known[word]
