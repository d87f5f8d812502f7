"""Each level against the one below and the one four below, and then `placing`."""

import argparse

from diarygames.search.levels import LADDER
from tools.bench.engine.matches import VARIANTS, match, mean_lead, short_options
from tools.bench.learning import placing

TARGETS = {1: "52% to 80%", 4: "at least 72%"}
"""By how many levels below the opponent is."""
TWO_SIDED = ("enclosures", "duel")


def row(variant: str, level: int, games: dict[int, int], args: argparse.Namespace) -> str:
    cells, options = [], short_options(variant)
    for gap, count in games.items():
        if level - gap not in LADDER or not count:
            cells.append(" " * 40)
            continue
        outcome = match(variant, [str(level), str(level - gap)], count, args.seconds, args.seed, args.jobs, **options)
        share, (low, high) = outcome.shares[0], outcome.intervals[0]
        margin = mean_lead(outcome, str(level))
        cells.append(f"{f'{share:4.0%} ({low:.0%} to {high:.0%}) of {count}, by {margin:+.1f}':40}")
    return f"{level:<11}{''.join(cells)}".rstrip()


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench ladder", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, action="append", help=f"default: {' and '.join(TWO_SIDED)}")
    parser.add_argument("--level", type=int, choices=LADDER[1:], nargs="+", help="only these, and no placing")
    parser.add_argument("--games", type=int, nargs=2, default=(200, 100), metavar=("ONE_BELOW", "FOUR_BELOW"))
    parser.add_argument("--seconds", type=float, default=0.3, help="master's, a move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(argv)
    for variant in args.game or TWO_SIDED:
        targets = TARGETS if variant in TWO_SIDED else dict.fromkeys(TARGETS, "more than an even share")
        print(f"{variant:11}" + "".join(f"{f'{gap} below ({target})':40}" for gap, target in targets.items()))
        for level in args.level or LADDER[1:]:
            print(row(variant, level, dict(zip(TARGETS, args.games, strict=True)), args), flush=True)
        if variant in TWO_SIDED and not args.level:
            placing.main(
                [f"--game={variant}", f"--seconds={args.seconds}", f"--seed={args.seed}", f"--jobs={args.jobs}"]
            )
