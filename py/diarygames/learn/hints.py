"""Hints: first where to look, and then the move with its reasons."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from diarygames.core import Move, Point, State
from diarygames.engine.engine import analyse
from diarygames.games.catalog import game_of

POSITIONS = 2000
MAX_REASONS = 2


class Hint(NamedTuple):
    nudge: str
    """A sentence that says where to look, without giving the move away."""
    rings: Sequence[Point]
    """The points to ring while the nudge shows."""
    move: Move
    reason: str
    """What the move does, to follow its name in a sentence."""


def hint_for(state: State, move: Move) -> Hint:
    advice = game_of(state).advice()
    nudge, rings = advice.where_to_look(state, move)
    return Hint(nudge, rings, move, ", and ".join(advice.reasons(state, move)[:MAX_REASONS]))


def find(state: State) -> Generator[None, None, Hint]:
    """A background job: a hint for the player to move. Raises ValueError if the game is over."""
    best = (yield from analyse(state, POSITIONS)).best
    if best is None:
        raise ValueError(f"There is no move to hint at. {state.ending}")
    yield
    return hint_for(state, best)
