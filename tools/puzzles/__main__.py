"""Makes and checks each game's puzzles.txt. docs/puzzles.md says in which order to run these."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable

from diarygames.learn.puzzles import Puzzle
from tools.puzzles import describe, puzzle_file
from tools.puzzles.adapters import ADAPTERS
from tools.puzzles.daily import with_days
from tools.puzzles.mine import Miner
from tools.puzzles.prove import is_sound


def mine(game: str, args: argparse.Namespace) -> None:
    Miner(game, args.total, args.seconds, args.easy).run()


def themes(game: str, args: argparse.Namespace) -> None:
    found = _rewrite(game, describe.with_themes)
    print(game, dict(Counter(theme for puzzle in found for theme in puzzle.themes)))


def levels(game: str, args: argparse.Namespace) -> None:
    found = _rewrite(game, lambda puzzle: describe.with_level(puzzle, args.trials))
    print(game, dict(sorted(Counter(puzzle.rung for puzzle in found).items())))


def days(game: str, args: argparse.Namespace) -> None:
    try:
        puzzle_file.write(game, with_days(puzzle_file.read(game)))
    except ValueError as error:
        sys.exit(f"{game}: {error}")


def prove(game: str, args: argparse.Namespace) -> None:
    every = puzzle_file.read(game)
    if unsound := [puzzle.id for puzzle in every if not is_sound(puzzle)]:
        sys.exit(f"{game}: these do not hold: {' '.join(unsound)}")
    print(f"{game}: all {len(every)} hold.")


def _rewrite(game: str, change: Callable[[Puzzle], Puzzle]) -> list[Puzzle]:
    changed = [change(puzzle) for puzzle in puzzle_file.read(game)]
    puzzle_file.write(game, changed)
    return changed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(run: Callable[[str, argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(run.__name__, help=summary)
        added.add_argument("--game", choices=ADAPTERS, help="every game, if left out")
        added.set_defaults(run=run)
        return added

    mining = command(mine, "add puzzles, saving each as it is found")
    mining.add_argument("total", type=int, help="how many a game should have")
    mining.add_argument("--seconds", type=float, default=600, help="of processor time for a game, at most")
    mining.add_argument("--easy", action="store_true", help="keep only those that a beginner can solve")
    command(themes, "work out every puzzle's themes")
    measuring = command(levels, "measure every puzzle's level")
    measuring.add_argument("--trials", type=int, default=describe.TRIALS, help="for each puzzle")
    command(days, "fix the calendar, for a game that has none")
    command(prove, "prove every puzzle again, by a plain search")
    args = parser.parse_args()
    for game in [args.game] if args.game else ADAPTERS:
        args.run(game, args)


if __name__ == "__main__":
    main()
