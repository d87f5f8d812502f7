"""Hints: first where to look, and then the move with its reasons."""

from collections.abc import Generator
from typing import NamedTuple

from diarygames.core import Move, Point, State
from diarygames.engine.engine import analyse
from diarygames.games.catalog import game_of

POSITIONS = 2000
MOST_REASONS = 2


class Hint(NamedTuple):
    """All text, so that it can travel from the worker."""

    nudge: str
    places: str
    move: str
    reason: str
    """What the move does, to follow its name in a sentence."""

    @property
    def rings(self) -> list[Point]:
        return [Point.parse(name) for name in self.places.split()]


def hint_for(state: State, move: Move) -> Hint:
    advice = game_of(state).advice()
    nudge, points = advice.where_to_look(state, move)
    reason = ", and ".join(advice.reasons(state, move)[:MOST_REASONS])
    return Hint(nudge, " ".join(map(str, points)), str(move), reason)


def find(state: State) -> Generator[None, None, Hint]:
    """A background job: a hint for the player to move. Raises ValueError if the game is over."""
    best = (yield from analyse(state, POSITIONS)).best
    if best is None:
        raise ValueError(f"There is no move to hint at. {state.ending}")
    yield
    return hint_for(state, best)
