"""Endings of Enclosures that are small enough to search exhaustively."""

from functools import cache
from random import Random

from diarygames import new_game


@cache
def final_lead(state):
    """Green's lead after perfect play."""
    if state.is_over:
        return state.scores[0] - state.scores[1]
    return (min if state.to_move else max)(final_lead(state.after(move)) for move in state.legal_moves())


def lines_left(state, most):
    """How many ways the game can go on, or more than `most`."""
    total = 1
    for move in state.legal_moves():
        if total > most:
            break
        total += lines_left(state.after(move), most - total)
    return total


@cache
def small_ending(seed):
    """A late position of a careful game, in which the move matters and every line can be followed."""
    rng = Random(seed)
    while True:
        states = [new_game("enclosures", size=8).state]
        while not states[-1].is_over:
            tried = [states[-1].after(move) for move in rng.choices(states[-1].legal_moves(), k=12)]
            states.append(max(tried, key=lambda state: len(state.ends[states[-1].to_move])))
        while lines_left(states[-2], 1000) <= 1000:
            states.pop()
        state = states[-1]
        if lines_left(state, 1000) > 100 and len({final_lead(state.after(move)) for move in state.legal_moves()}) > 1:
            return state
