"""Rematches among people. A rematch's tag names the game before it, so that a device can tell who has which seat."""

import re
from typing import NamedTuple

from diarygames.records.game import Game

TAG = "Rematch"


class Rematch(NamedTuple):
    number: int
    """How many games came before it. Each has moved the players on one seat."""
    after: str
    """The Id of the game before."""


def rematch_of(game: Game) -> Rematch | None:
    found = re.fullmatch(r"(?as)(\d{1,4}) after (.+)", game.tags.get(TAG, ""))
    return Rematch(int(found[1]), found[2]) if found else None


def tag_after(game: Game) -> dict[str, str]:
    return {TAG: f"{_number(game) + 1} after {game.tags['Id']}"}


def chairs(game: Game) -> list[int]:
    """For each seat, the seat that its player had in the first game. People keep their chairs as the seats go round."""
    seats = len(game.names)
    return [(seat - _number(game)) % seats for seat in range(seats)]


def _number(game: Game) -> int:
    return rematch.number if (rematch := rematch_of(game)) else 0
