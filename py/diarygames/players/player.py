"""Who sits in a seat. `str` gives the word for a player in addresses, saved games and the command."""

from dataclasses import dataclass
from enum import Enum

from diarygames.core import RecordError
from diarygames.core.words import quoted, spoken
from diarygames.search.levels import NAMES, RUNGS

_NAMED = {rung: name for name, rung in NAMES.items()}
LEVEL_WORDS = (f"a rung from {RUNGS[0]} to {RUNGS[-1]}", *NAMES)


class Person(Enum):
    HERE = "human"
    DISTANT = "remote"
    """A friend on another device, whose moves arrive by link."""

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Computer:
    rung: int

    def __str__(self) -> str:
        return _NAMED.get(self.rung, str(self.rung))

    @property
    def is_named(self) -> bool:
        """The first release knew only these five."""
        return self.rung in _NAMED

    @property
    def name(self) -> str:
        return str(self).title() if self.is_named else f"Level {self.rung}"


Player = Person | Computer

HERE, DISTANT = Person.HERE, Person.DISTANT
COMPUTERS = tuple(map(Computer, RUNGS))
"""Weakest first."""
PLAYERS: dict[str, Player] = {str(player): player for player in (*Person, *COMPUTERS)}
PLAYERS |= {str(computer.rung): computer for computer in COMPUTERS}


def player_named(word: str) -> Player:
    """Raises RecordError."""
    if word not in PLAYERS:
        raise RecordError(f"A player must be {spoken((HERE, *LEVEL_WORDS), 'or')}, not {quoted(word)}.")
    return PLAYERS[word]
