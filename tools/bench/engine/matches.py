"""The variants that the benchmarks play, and their two baseline players, `random` and `greedy`."""

import random
from statistics import fmean

from diarygames import Move, State
from diarygames.engine.matches.outcome import Outcome
from diarygames.engine.matches.runner import run
from diarygames.engine.matches.schedule import Bot, Schedule

VARIANTS = {
    "enclosures": ("enclosures", {}),
    "duel": ("counterpoint", {"mode": "duel"}),
    "teams": ("counterpoint", {"mode": "teams"}),
    "three": ("counterpoint", {"mode": "three"}),
    "four": ("counterpoint", {"mode": "four"}),
}
SHORT: dict[str, object] = {"rounds": 25, "quietopening": True}
"""The short game of `three` and `four`."""


def short_options(variant: str) -> dict[str, object]:
    return SHORT if variant in ("three", "four") else {}


def lead(state: State, seat: int) -> int:
    scores = [-score if state.lowest_wins else score for score in state.scores]
    return scores[seat] - max(score for other, score in enumerate(scores) if other not in state.team(seat))


def mean_lead(outcome: Outcome, name: str) -> float:
    return fmean(lead(game.state, game.names.index(name)) for game in outcome.games)


def greedy(state: State) -> Move:
    """The best lead after one move, counting an open end as three points where a game has ends."""
    seat = state.mover

    def value(move: Move) -> tuple[int, float]:
        after = state.after(move)
        ends = getattr(after, "ends", None)
        return lead(after, seat) + (3 * (len(ends[seat]) - len(ends[1 - seat])) if ends else 0), random.random()

    return max(state.legal_moves(), key=value)


BASELINES: dict[str, Bot] = {"random": lambda state: random.choice(state.legal_moves()), "greedy": greedy}


def match(
    variant: str, players: list[str], games: int, seconds: float = 1, seed: int = 0, jobs: int = 1, **options: object
) -> Outcome:
    """`diarygames.match`, with so many seconds a move for `master`."""
    game, tags = VARIANTS[variant]
    bots = [BASELINES.get(player, player) for player in players]
    return run(Schedule(game, bots, seed, tags | options, seconds), games, jobs)
