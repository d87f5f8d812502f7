"""The points that each move of a game lost, and why."""

from collections.abc import Generator
from functools import lru_cache
from math import inf
from time import perf_counter
from typing import NamedTuple

from diarygames.core import Move, State
from diarygames.engine.engine import SEARCH_SHARE, check_seconds, deepen, last_analysis
from diarygames.games.advice import Fact
from diarygames.games.catalog import game_of
from diarygames.records.game import Game
from diarygames.search.analysis import Line


class _Figures(NamedTuple):
    seat: int
    move: Move
    best: Move
    """The move itself, unless another is better."""
    lost: float
    """The lead after the best move, less the lead after this one."""


class Verdict(_Figures):
    """It unpacks as its four figures. The cause is worked out when it is asked for, and so takes no search time."""

    _state: State | None = None

    @property
    def cause(self) -> str | None:
        """A word for a fault that `move` has and `best` does not, if there is a plain one."""
        fact = self._state and cause_of(self._state, self.move, self.best)
        return fact.name if fact else None


@lru_cache(maxsize=512)
def cause_of(state: State, move: Move, best: Move) -> Fact | None:
    """The plainest fault that a move has and a better one does not."""
    return None if move == best else next(game_of(state).advice().causes(state, move, best), None)


class Comparison(NamedTuple):
    own: Line
    best: Line
    """The move's own line, unless another is better."""
    exact: bool

    @property
    def lost(self) -> float:
        return round(self.best.lead - self.own.lead, 2)


def review(game: Game, seconds: float) -> Generator[None, None, tuple[Verdict, ...]]:
    """A verdict for each move. It works backwards, because endgames are solved early and leave time for the rest."""
    if not isinstance(game, Game):
        raise TypeError(f"Expected a game, such as load(record) gives, not {type(game).__name__}.")
    check_seconds(seconds)
    deadline, verdicts = perf_counter() + SEARCH_SHARE * seconds, []
    for at in reversed(range(len(game.moves))):
        share = max(0, deadline - perf_counter()) / (at + 1)
        verdicts.append((yield from judge(game.states[at], game.moves[at], share)))
    return tuple(reversed(verdicts))


def judge(state: State, move: Move, seconds: float = inf, positions: float = inf) -> Generator[None, None, Verdict]:
    found = yield from compare(state, move, seconds, positions)
    verdict = Verdict(state.mover, move, found.best.moves[0], found.lost)
    verdict._state = state
    return verdict


def compare(
    state: State, move: Move, seconds: float = inf, positions: float = inf
) -> Generator[None, None, Comparison]:
    """A move beside the best, both from one search."""
    found = yield from last_analysis(deepen(state, 1, [move], seconds, positions))
    best, own = found.lines[0], found.line_of(move)
    return Comparison(own, best if best.lead > own.lead else own, found.exact)
