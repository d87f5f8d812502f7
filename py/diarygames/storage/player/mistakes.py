"""The player's own clear mistakes, which the trainer sets again. docs/formats.md describes the stored form."""

import re
from contextlib import suppress
from typing import NamedTuple

from diarygames.core import Move
from diarygames.games.game_type import GameType
from diarygames.i18n import N_
from diarygames.records.bounded_json import checksum
from diarygames.records.game import Game
from diarygames.records.new import new_game
from diarygames.storage import lists
from diarygames.storage.store import Store

VERSION = 1
MISTAKES = lists.lists_kind("mistakes", N_("Your mistakes to practise are damaged."))
_LINE = re.compile(r"([0-9]{1,7}) ([a-z-]+) (\S+) (\S+) (.+)")
_UNCLEAR = "unclear"
"""The list of the mistakes that did not hold up, so that they are searched only once."""


class ClearMistake(NamedTuple):
    kind: GameType
    day: int
    """When it was found, in days since 1970."""
    cause: str
    played: Move
    better: tuple[Move, ...]
    """Every move that is accepted. The cause is false of the first."""
    position: str

    @property
    def id(self) -> str:
        """The same on every device."""
        return checksum(f"{self.played} {self.position}")

    @property
    def game(self) -> Game:
        """A game that starts just before the mistake. Raises RecordError if the position is damaged."""
        return new_game(self.kind.key, None, StartPosition=self.position)


def clear_mistakes(store: Store, kind: GameType) -> list[ClearMistake]:
    """The oldest first. A line that makes no sense is passed over, and kept."""
    found = []
    for line in lists.listed(store, MISTAKES, kind.key):
        if isinstance(line, str) and (parts := _LINE.fullmatch(line)):
            day, cause, played, better, position = parts.groups()
            with suppress(ValueError):
                moves = tuple(map(Move.parse, better.split(",")))
                found.append(ClearMistake(kind, int(day), cause, Move.parse(played), moves, position))
    first: dict[str, ClearMistake] = {}
    for each in sorted(found, key=lambda each: each.day):
        first.setdefault(each.id, each)  # Two devices may have found it on different days.
    return [*first.values()]


def searched_ids(store: Store, kind: GameType) -> set[object]:
    """The mistakes that have been searched, whether or not they held up."""
    return {*(each.id for each in clear_mistakes(store, kind)), *map(str, lists.listed(store, MISTAKES, _UNCLEAR))}


def add(store: Store, mistake: ClearMistake) -> None:
    """Of a mistake with no better moves, only the id is kept."""
    if mistake.better:
        line = f"{mistake.day} {mistake.cause} {mistake.played} {','.join(map(str, mistake.better))} {mistake.position}"
        lists.add(store, MISTAKES, VERSION, mistake.kind.key, line)
    else:
        lists.add(store, MISTAKES, VERSION, _UNCLEAR, mistake.id)
