"""Players of fixed strength that are not levels, and so err in other ways."""

import random
from math import inf

from diarygames import Move, State, choose_move
from diarygames.engine.matches.schedule import Bot
from tools.bench.engine.matches import greedy, lead

DEPTH = 2
MAX_MOVES_TRIED = 250
"""Where there are more legal moves than this, as on a blank paper, the alpha-beta tries a random sample."""
OPEN_END, WIN = 3, 100
CARELESS_LEVEL, RANDOM_MOVE_RATE = 16, 0.05


def alphabeta(state: State) -> Move:
    """It looks two moves ahead on the rules alone, and judges as `greedy` does."""
    best, most = state.legal_moves()[0], -inf
    for move in _some_moves(state):
        if (value := _value(state.after(move), state.mover, DEPTH - 1, most, inf)) > most:
            best, most = move, value
    return best


def careless(state: State) -> Move:
    """A strong level that now and then plays any move at all."""
    if random.random() < RANDOM_MOVE_RATE:
        return random.choice(state.legal_moves())
    return choose_move(state, level=CARELESS_LEVEL, seconds=60, seed=random.getrandbits(32))


def _some_moves(state: State) -> list[Move]:
    moves = state.legal_moves()
    return random.sample(moves, min(len(moves), MAX_MOVES_TRIED))


def _value(state: State, seat: int, depth: int, low: float, high: float) -> float:
    ahead = lead(state, seat)
    if state.is_over:
        return ahead + WIN * ((ahead > 0) - (ahead < 0))
    if depth == 0:
        ends = getattr(state, "ends", None)
        return ahead + (OPEN_END * (len(ends[seat]) - len(ends[1 - seat])) if ends else 0)
    for move in _some_moves(state):
        value = _value(state.after(move), seat, depth - 1, low, high)
        low, high = (max(low, value), high) if state.mover == seat else (low, min(high, value))
        if low >= high:
            break
    return low if state.mover == seat else high


OTHERS: dict[str, Bot] = {"greedy": greedy, "alphabeta": alphabeta, "careless": careless}
