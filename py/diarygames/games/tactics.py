"""What a game supplies for its puzzles to be proved."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, Protocol

from diarygames.core import Move


class PuzzlePosition(Protocol):
    """A position of a game for two, in a form that is quick to search exhaustively."""

    seat: int | None
    lead: int
    """The first seat's score less the second's."""

    def moves(self) -> list[Move]:
        """The legal moves, the likeliest first."""

    def last_replies(self) -> list[Move]:
        """The defender's moves before the solver's last turn. Any may be left out if another is at least as good."""

    def can_gain(self, points: int) -> bool:
        """Whether some move adds at least so much to the mover's lead."""

    def after(self, move: Move) -> PuzzlePosition:
        """The position after a legal move."""

    def key(self) -> Hashable:
        """Equal for two positions of one search only if the game goes on from them alike."""


class Tactics(Protocol):
    """A game's `content/tactics.py`, for its puzzles."""

    @property
    def THEMES(self) -> Mapping[str, str]:
        """Each theme's title, by its word."""

    def position(self, state: Any) -> PuzzlePosition:
        """The position that a puzzle's state stands for."""
