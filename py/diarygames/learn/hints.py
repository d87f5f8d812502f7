"""Hints: first where to look, and then the move with its reason. They hold facts, and wording.py has the words."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from diarygames.core import Move, Point, State
from diarygames.engine.engine import analyse
from diarygames.games.advice import Fact
from diarygames.games.catalog import game_of

POSITIONS = 2000


class Hint(NamedTuple):
    nudge: Fact
    """Where to look, without giving the move away."""
    rings: Sequence[Point]
    """The points to ring while the nudge shows."""
    move: Move
    reason: Fact


def reason_for(state: State, move: Move) -> Fact:
    """The most important thing that a move does."""
    if winners := state.after(move).winners:
        is_shared = state.mover in winners
        return Fact("wins-game" if winners == state.team(state.mover) else "draws-game" if is_shared else "ends-game")
    return game_of(state).advice().reason(state, move)


def hint_for(state: State, move: Move) -> Hint:
    return Hint(*game_of(state).advice().where_to_look(state, move), move, reason_for(state, move))


def find(state: State) -> Generator[None, None, Hint]:
    """A background job: a hint for the player to move. Raises ValueError if the game is over."""
    best = (yield from analyse(state, POSITIONS)).best
    if best is None:
        raise ValueError(f"There is no move to hint at. {state.ending}")
    yield
    return hint_for(state, best)
