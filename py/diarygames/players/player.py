"""Who sits in a seat. `str` gives the word for a player in addresses, saved games and the command."""

from dataclasses import dataclass
from enum import Enum

from diarygames.core import RecordError
from diarygames.core.words import quoted, spoken
from diarygames.search.levels import LEVELS


class Person(Enum):
    HERE = "human"
    DISTANT = "remote"
    """A friend on another device, whose moves arrive by link."""

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Computer:
    level: str

    def __str__(self) -> str:
        return self.level

    @property
    def name(self) -> str:
        return self.level.title()


Player = Person | Computer

HERE, DISTANT = Person.HERE, Person.DISTANT
COMPUTERS = tuple(map(Computer, LEVELS))
"""Weakest first."""
PLAYERS: dict[str, Player] = {str(player): player for player in (*Person, *COMPUTERS)}


def player_named(word: str) -> Player:
    """Raises RecordError."""
    if word not in PLAYERS:
        raise RecordError(f"A player must be {spoken((HERE, *COMPUTERS), 'or')}, not {quoted(word)}.")
    return PLAYERS[word]
