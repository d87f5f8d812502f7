"""The figures of the strategy pages, from games of the computer against itself."""

import argparse
from importlib import import_module
from itertools import chain

from diarygames.games.catalog import GAMES
from tools.selfplay.games import moving_first

FIRST_MOVE_GAMES = 200


def main(argv: list[str]) -> None:
    keys = [kind.key for kind in GAMES]
    parser = argparse.ArgumentParser(prog="./build.sh bench strategy", description=__doc__)
    parser.add_argument("game", nargs="?", choices=keys)
    parser.add_argument("--games", type=int, help="in the main sample; the experiments are in proportion")
    parser.add_argument("--first-move", action="store_true", help="only what moving first is worth")
    args = parser.parse_args(argv)
    for key in [args.game] if args.game else keys:
        study = import_module(f"tools.selfplay.{key}")
        print(key.title())
        starts = (moving_first(key, args.games or FIRST_MOVE_GAMES, **options) for options in study.STARTS)
        for line in chain(*starts, () if args.first_move else study.figures(args.games or study.GAMES)):
            print(f"  {line}", flush=True)
