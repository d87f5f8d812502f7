"""The figures of the strategy pages, from games of the computer against itself."""

import argparse
from importlib import import_module

from diarygames.games.catalog import GAMES


def main(argv: list[str]) -> None:
    keys = [kind.key for kind in GAMES]
    parser = argparse.ArgumentParser(prog="./build.sh bench strategy", description=__doc__)
    parser.add_argument("game", nargs="?", choices=keys)
    parser.add_argument("--games", type=int, help="in the main sample; the experiments are in proportion")
    args = parser.parse_args(argv)
    for key in [args.game] if args.game else keys:
        study = import_module(f"tools.selfplay.{key}")
        print(key.title())
        for line in study.figures(args.games or study.GAMES):
            print(f"  {line}", flush=True)
