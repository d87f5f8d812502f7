"""The positions of a study, and how they hang together."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from diarygames.core import Move, State

Place = int
"""Names a position in a study."""
START: Place = 0


class StudyPosition(NamedTuple):
    """A position in the tree. Positions name each other by their places, so nothing recurses, however long the game."""

    state: State
    move: Move | None = None
    parent: Place = START
    number: int = 0
    """How many moves lead here."""
    comment: str = ""
    children: tuple[Place, ...] = ()


class Node:
    """A position in a study, as a program sees it."""

    def __init__(self, entries: Mapping[Place, StudyPosition], place: Place) -> None:
        self._entries, self._entry = entries, entries[place]

    @property
    def move(self) -> Move | None:
        return self._entry.move

    @property
    def state(self) -> State:
        return self._entry.state

    @property
    def comment(self) -> str:
        return self._entry.comment

    @property
    def children(self) -> tuple[Node, ...]:
        """The main line first."""
        return tuple(Node(self._entries, child) for child in self._entry.children)

    def __eq__(self, other: object) -> bool:
        return self._entry is other._entry if isinstance(other, Node) else NotImplemented

    def __hash__(self) -> int:
        return id(self._entry)

    def __repr__(self) -> str:
        return f"<Node {self.move or 'at the start'}>"
