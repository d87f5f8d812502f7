"""Players of fixed strength that are not rungs, and so err in other ways."""

import random
from math import inf

from diarygames import Move, State, choose_move
from diarygames.engine.matches.schedule import Bot
from tools.bench.engine.matches import greedy, lead

DEPTH = 2
WIDEST = 250
"""Of more moves than this, as in an opening, the alpha-beta tries a sample."""
OPEN_END, WIN = 3, 100
CARELESS_RUNG, LAPSES = 16, 0.05


def alphabeta(state: State) -> Move:
    """It looks two moves ahead on the rules alone, and judges as `greedy` does."""
    best, most = state.legal_moves()[0], -inf
    for move in _some_moves(state):
        if (worth := _worth(state.after(move), state.mover, DEPTH - 1, most, inf)) > most:
            best, most = move, worth
    return best


def careless(state: State) -> Move:
    """A strong rung that now and then plays any move at all."""
    if random.random() < LAPSES:
        return random.choice(state.legal_moves())
    return choose_move(state, level=CARELESS_RUNG, seconds=60, seed=random.getrandbits(32))


def _some_moves(state: State) -> list[Move]:
    moves = state.legal_moves()
    return random.sample(moves, min(len(moves), WIDEST))


def _worth(state: State, seat: int, depth: int, low: float, high: float) -> float:
    ahead = lead(state, seat)
    if state.is_over:
        return ahead + WIN * ((ahead > 0) - (ahead < 0))
    if depth == 0:
        ends = getattr(state, "ends", None)
        return ahead + (OPEN_END * (len(ends[seat]) - len(ends[1 - seat])) if ends else 0)
    for move in _some_moves(state):
        worth = _worth(state.after(move), seat, depth - 1, low, high)
        low, high = (max(low, worth), high) if state.mover == seat else (low, min(high, worth))
        if low >= high:
            break
    return low if state.mover == seat else high


OTHERS: dict[str, Bot] = {"greedy": greedy, "alphabeta": alphabeta, "careless": careless}
