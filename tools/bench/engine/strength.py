"""Each level against the one below, and `beginner` against random and greedy play."""

import argparse
from itertools import pairwise

from diarygames.search.levels import LEVELS
from tools.bench.engine.matches import BASELINES, VARIANTS, match, short_options

PLAYERS = (*LEVELS, *BASELINES)
LADDER = [("beginner", "random"), ("beginner", "greedy"), *((upper, lower) for lower, upper in pairwise(LEVELS))]


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench strength", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, action="append", help="default: enclosures and duel")
    parser.add_argument("--pair", choices=PLAYERS, nargs=2, action="append", metavar="PLAYER", help=", ".join(PLAYERS))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.3, help="master's, a move; 0.3 is about 1 s in a browser")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    for variant in args.game or ("enclosures", "duel"):
        short = short_options(variant)
        for player, opponent in args.pair or LADDER:
            outcome = match(variant, [player, opponent], args.games, args.seconds, args.seed, 1, **short)
            share, (low, high) = outcome.shares[0], outcome.intervals[0]
            print(f"{variant:11}{player:9}against {opponent:9}{share:4.0%} ({low:.0%} to {high:.0%})", flush=True)
