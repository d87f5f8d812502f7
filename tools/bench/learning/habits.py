"""Whether a player with one planted weakness has it named as their first habit after ten games.

The player is strong, so as to have few habits of its own. At some of its turns it swaps its move for a random one that
has the planted fault, and no other, compared with the move that it would have made. Reviews take most of the time, so
each cause gets one pool of games, and each trial draws its ten games from that pool.
"""

import argparse
from collections import Counter
from random import Random

import diarygames
from diarygames.core import Move, State
from diarygames.games.catalog import GAMES, game_of
from diarygames.games.counterpoint.content.advice.reasons import most_points
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.game_type import GameType
from diarygames.learn.habits import Mistake, habits, mistakes_of
from diarygames.learn.review import Review, examine

OPPONENT = "club"
GAMES_A_TRIAL = 10
TRIALS = 1000
MOVES_TRIED = 30
TARGET = 0.8
OPTIONS: dict[str, dict[str, object]] = {"enclosures": {}, "counterpoint": {"target": 40}}
CHANCES_FROM: dict[str | None, str] = {"missed-cut": "exposed-end"}
"""`club` hardly ever leaves an end to be cut off, so that weakness shows only if the opponent is given this one."""


def with_weakness(state: State, move: Move, cause: str, chance: Random) -> Move:
    """A random move whose only fault is the cause, or else the move itself. More faults would be more weaknesses."""
    advice, moves = game_of(state).advice(), state.legal_moves()
    if is_rare := cause == "gave-points":
        # So few switches give points away that a sample would seldom hold one, and hardly any has no lesser fault too.
        assert isinstance(state, CounterpointState)
        moves = [other for other in moves if most_points(state.after(other)) > most_points(state.after(move))]

    def has_this_fault(other: Move) -> bool:
        faults = advice.causes(state, other, move)
        return (
            (first := next(faults, None)) is not None
            and first.name == cause
            and (is_rare or next(faults, None) is None)
        )

    return next(filter(has_this_fault, chance.sample(moves, min(len(moves), MOVES_TRIED))), move)


def mistakes_in_game(kind: GameType, cause: str | None, level: str, share: float, seed: int) -> list[Mistake]:
    game, chance, seat = diarygames.new_game(kind.key, seed, **OPTIONS[kind.key]), Random(seed), seed % 2
    while not game.result:
        move = diarygames.choose_move(game.state, level if game.state.mover == seat else OPPONENT, 60, seed)
        weakness = cause if game.state.mover == seat else CHANCES_FROM.get(cause)
        if weakness and chance.random() < share:
            move = with_weakness(game.state, move, weakness, chance)
        game = game.play(move)
    return mistakes_of(Review(game, dict(filter(None, examine(game, {}, [seat])))), [seat])


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench habits", description=__doc__)
    parser.add_argument("--game", choices=OPTIONS, action="append", help="default: both")
    parser.add_argument("--cause", action="append", help='default: all, and "none" as a control')
    parser.add_argument("--games", type=int, default=20, help="in each cause's pool")
    parser.add_argument("--level", default="expert", help="the player's, apart from the weakness")
    parser.add_argument("--share", type=float, default=0.5, help="of the turns at which the weakness may show")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    for kind in (kind for kind in GAMES if kind.key in (args.game or OPTIONS)):
        for cause in (*kind.advice().CAUSES, None):
            if args.cause and (cause or "none") not in args.cause:
                continue
            pool = [
                mistakes_in_game(kind, cause, args.level, args.share, args.seed + game) for game in range(args.games)
            ]
            trials = (habits(Random(trial).choices(pool, k=GAMES_A_TRIAL)) for trial in range(TRIALS))
            first = Counter(found[0].cause if found else "nothing" for found in trials)
            named = ", ".join(f"{name} {count / TRIALS:.0%}" for name, count in first.most_common(3))
            result = f"{first[cause] / TRIALS:4.0%} (target {TARGET:.0%})" if cause else ""
            print(f"{kind.name:13}{cause or 'none':15}{result:18} named first: {named}", flush=True)
