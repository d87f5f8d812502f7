"""How many of the mistakes that a review marks have a cause, in games between levels 3 to 10.

As a control it also asks for a cause the wrong way round, with the better move as the mistake. A cause that is only
a coincidence would be found as often either way.
"""

import argparse
from collections import Counter
from random import Random

import diarygames
from diarygames.engine.review import cause_of
from diarygames.learn.review import Review, examine
from diarygames.records.game import Game
from tools.bench.engine.matches import SHORT, VARIANTS

LEVELS = range(3, 11)
TARGET = 0.75


def played(variant: str, seed: int) -> Game:
    name, tags = VARIANTS[variant]
    game = diarygames.new_game(name, seed, **tags)
    game = game if game.state.has_two_sides else diarygames.new_game(name, seed, **tags, **SHORT)
    levels = Random(seed).choices(LEVELS, k=len(game.names))
    while not game.result:
        game = game.play(diarygames.choose_move(game.state, levels[game.state.mover], 60, seed))
    return game


def report(variant: str, seeds: range) -> None:
    found, backwards = Counter[str | None](), Counter[str | None]()
    for seed in seeds:
        game = played(variant, seed)
        review = Review(game, dict(filter(None, examine(game, {}))))
        for at in review.mistakes:
            cause, control = review.cause(at), cause_of(game.states[at], review.findings[at].best[0], game.moves[at])
            found[cause.name if cause else None] += 1
            backwards[control.name if control else None] += 1
    total = found.total()
    share, control_share = (1 - each[None] / max(total, 1) for each in (found, backwards))
    print(f"{variant:11}{share:.0%} of {total} mistakes (target {TARGET:.0%}); the wrong way round {control_share:.0%}")
    for name, count in found.most_common():
        print(f"  {name or 'no cause':15}{count:4}{backwards[name]:4}", flush=True)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench causes", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, action="append", help="default: enclosures, duel and three")
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--seed", type=int, default=2000, help="the first game's")
    args = parser.parse_args(argv)
    for variant in args.game or ("enclosures", "duel", "three"):
        report(variant, range(args.seed, args.seed + args.games))
