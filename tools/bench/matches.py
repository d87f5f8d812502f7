"""Games between the computer's levels and two yardsticks, `random` and `greedy`, for the benchmarks."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import diarygames
from diarygames.core import Move, State

SETTINGS = {
    "enclosures": ("enclosures", {}),
    "duel": ("counterpoint", {"mode": "duel"}),
    "teams": ("counterpoint", {"mode": "teams"}),
    "three": ("counterpoint", {"mode": "three"}),
    "four": ("counterpoint", {"mode": "four"}),
}
LONGEST_GAME = 400


def lead(state: State, seat: int) -> int:
    scores = [-score if state.lowest_wins else score for score in state.scores]
    return scores[seat] - max(score for other, score in enumerate(scores) if other not in state.team(seat))


def greedy_move(state: State, chance: Random) -> Move:
    """The best lead after one move, counting an open end as three points where a game has ends."""
    seat = state.mover

    def worth(move: Move) -> tuple[int, float]:
        after = state.after(move)
        ends = getattr(after, "ends", None)
        return lead(after, seat) + (3 * (len(ends[seat]) - len(ends[1 - seat])) if ends else 0), chance.random()

    return max(state.legal_moves(), key=worth)


def move_of(player: str, state: State, seconds: float, chance: Random) -> Move:
    if player == "random":
        return chance.choice(state.legal_moves())
    if player == "greedy":
        return greedy_move(state, chance)
    # The lower levels count positions; a cap in seconds would only let a busy machine weaken them.
    return diarygames.choose_move(state, player, seconds if player == "master" else 60, chance.randrange(1 << 30))


def play(state: State, players: Sequence[str], seconds: float, chance: Random) -> State:
    """The state when the game is over, or has gone on too long."""
    while (seat := state.to_move) is not None and state.played < LONGEST_GAME:
        state = state.after(move_of(players[seat], state, seconds, chance))
    return state


def start(setting: str, seed: int, **options: object) -> State:
    game, tags = SETTINGS[setting]
    return diarygames.new_game(game, seed=seed, **tags, **options).state


def match(setting: str, player: str, opponent: str, games: int, seconds: float, seed: int) -> list[float]:
    """The player's share of each game. It takes each deal from every seat, and the opponent takes the rest."""
    options = {"rounds": 25, "quietopening": True} if setting in ("three", "four") else {}
    seats, shares = len(start(setting, 0).scores), []
    for number in range(games):
        state = start(setting, seed * games + number // seats, **options)
        ours = state.team(number % seats)
        players = [player if seat in ours else opponent for seat in range(seats)]
        leaders = play(state, players, seconds, Random(f"{seed} {number}")).leaders()
        shares.append(len({*ours} & {*leaders}) / len(leaders))
    return shares


def summary(shares: Sequence[float]) -> str:
    return f"{fmean(shares):4.0%} ± {1.96 * pstdev(shares) / sqrt(len(shares)):3.0%} of {len(shares)} games"
