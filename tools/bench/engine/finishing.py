"""How long Counterpoint lasts when one level takes every seat and only the target ends the game."""

import argparse
from statistics import median

from diarygames.search.levels import LEVELS
from tools.bench.engine.matches import match

ALLOWED_MOVES = {"duel": 300, "teams": 300, "three": 400, "four": 400}


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench finishing", description=__doc__)
    parser.add_argument("--mode", choices=ALLOWED_MOVES, action="append", help="default: all")
    parser.add_argument("--level", choices=LEVELS, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.3, help="master's, a move")
    args = parser.parse_args(argv)
    for mode in args.mode or ALLOWED_MOVES:
        for level in args.level or LEVELS:
            ends = [game.state for game in match(mode, [level, level], args.games, args.seconds).games]
            finished = sum(end.is_over and end.played <= ALLOWED_MOVES[mode] for end in ends)
            lengths = [end.played for end in ends]
            print(
                f"{mode:6}{level:9}{finished} of {args.games} within {ALLOWED_MOVES[mode]} moves; "
                f"median {median(lengths):.0f}, longest {max(lengths)}",
                flush=True,
            )
