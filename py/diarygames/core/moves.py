"""Points and moves, and their text. A move in either game is a pair of points."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from diarygames.core.errors import UnreadableMove
from diarygames.core.words import as_seen, quoted
from diarygames.i18n import _

DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_AS_HYPHENS = str.maketrans(DASHES, "-" * len(DASHES))
_MOVE = re.compile(r"([a-z][0-9][0-9]?)\s*(?:--?\s*)?([a-z][0-9][0-9]?)")


class Point(NamedTuple):
    """A point, square or cell, counted from 0 at the bottom left. Points sort by letter, then number."""

    col: int
    row: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.col)}{self.row + 1}"

    def __repr__(self) -> str:
        return f"<Point {self}>"

    @classmethod
    def parse(cls, text: str) -> Point:
        """The point with a name that is known to be well formed, such as "c4"."""
        return cls(ord(text[0]) - ord("a"), int(text[1:]) - 1)

    def is_within(self, size: int) -> bool:
        return 0 <= self.col < size and 0 <= self.row < size


class Move(NamedTuple):
    start: Point
    end: Point

    @lru_cache(maxsize=1024)  # noqa: B019 (each save writes out every move of the game)
    def __str__(self) -> str:
        return f"{self.start}-{self.end}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @classmethod
    def parse(cls, move: Move | str) -> Move:
        """Read a move as people type it, without asking whether it is legal.

        >>> str(Move.parse(" C4 c8"))
        'c4-c8'
        """
        if isinstance(move, Move):
            return move
        text = as_seen(str(move))
        match = _MOVE.fullmatch(text.strip().lower().translate(_AS_HYPHENS)) if isinstance(move, str) else None
        if match is None:
            raise UnreadableMove(
                _("{text} is not a move. Write two places with a hyphen, such as b2-b4.", text=quoted(text))
            )
        return cls(Point.parse(match[1]), Point.parse(match[2]))

    def backwards(self) -> Move:
        return Move(self.end, self.start)

    def in_order(self) -> Move:
        """The same pair with the earlier letter first, then the lower number."""
        return self if self.start <= self.end else self.backwards()
