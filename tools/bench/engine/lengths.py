"""How many moves and minutes the short game and the diary's game take between weak levels."""

import argparse
from statistics import median, quantiles

from diarygames.engine.matches.runner import run
from diarygames.engine.matches.schedule import Schedule
from diarygames.games.catalog import GAMES

PAIRS = (("1", "2"), ("1", "4"), ("4", "5"))
SECONDS_A_MOVE = 10
"""An assumption: a person takes 19 seconds over a move, and the computer one."""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench lengths", description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each pair of levels")
    args = parser.parse_args(argv)
    for kind in GAMES:
        for name, tags in (("short", kind.lengths.short_tags), ("diary's", {})):
            schedules = (Schedule(kind.key, list(pair), 0, dict(tags), 1) for pair in PAIRS)
            moves = [len(game.moves) for schedule in schedules for game in run(schedule, args.games, 1).games]
            low, *_, high = quantiles(moves, n=10)
            print(
                f"{kind.name:13}{name:8}median {median(moves):.0f} moves, 80% from {low:.0f} to {high:.0f}; "
                f"{median(moves) * SECONDS_A_MOVE / 60:.1f} minutes",
                flush=True,
            )
