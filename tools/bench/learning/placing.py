"""How soon "My level" finds a player of fixed strength, and how even their games are from then on."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log
from statistics import NormalDist, fmean

import numpy as np

from diarygames.engine.matches.outcome import interval
from diarygames.engine.matches.schedule import Schedule
from diarygames.games.catalog import game_named
from diarygames.games.game_type import MarginScale
from diarygames.play.level import history, next_level, width_at
from diarygames.play.player import HERE, Computer
from diarygames.play.rating import LUCK
from diarygames.play.results import LOST, WON, GameResult, result_of
from diarygames.play.table import Table
from diarygames.search.levels import LADDER
from tools.bench.engine.matches import VARIANTS
from tools.bench.learning.simulated import OTHERS

PLAYERS = ("3", "6", "9", "12", "15", "18", *OTHERS)
PLACING_GAMES, NEAR = 6, 3
FITTED_GAP = 4
"""Margins are fitted to games between levels that are at most so far apart."""

Career = list[GameResult]


def career(variant: str, player: str, seconds: float, seed: str, games: int) -> Career:
    """A newcomer's games at their own level, seats alternating, as the app would log them."""
    name, options = VARIANTS[variant]
    entries: Career = []
    for number in range(games):
        level = next_level(history(game_named(name).margin_scale, entries)[-1], reversed(entries))
        luck = int.from_bytes(f"{player} {seed} {number}".encode())
        game = Schedule(name, [OTHERS.get(player, player), level], luck, options, seconds).play(number).game
        entry = result_of(Table(game, (Computer(level), HERE) if number % 2 else (HERE, Computer(level))))
        assert entry and entry.seat == number % 2, f"{player} did not finish a game."
        entries.append(entry)
    return entries


def points(entry: GameResult) -> float:
    return {WON: 1, LOST: 0}.get(entry.result, 0.5)


def strength(player: str, careers: Sequence[Career]) -> float:
    """A player's true level. For a simulated player, the maximum-likelihood estimate from wins and losses alone."""
    if player not in OTHERS:
        return int(player)

    def likelihood(level: float) -> float:
        chances = ((NormalDist(game.level, LUCK).cdf(level), points(game)) for games in careers for game in games)
        return sum(won * log(chance + 1e-9) + (1 - won) * log(1 - chance + 1e-9) for chance, won in chances)

    return max((tenths / 10 for tenths in range(10 * LADDER[0], 10 * LADDER[-1] + 1)), key=likelihood)


def fitted(careers: dict[str, list[Career]], moves: float) -> MarginScale | None:
    """By least squares, from the games of the players that are levels."""
    rows = [
        (game.moves / moves, int(player) - game.level, (-1) ** game.seat, game.margin, width_at(game.level))
        for player in careers.keys() - OTHERS.keys()
        for games in careers[player]
        for game in games
        if game.margin is not None and abs(int(player) - game.level) <= FITTED_GAP
    ]
    if len(rows) < 20:
        return None
    length, gap, side, margin, width = np.array(rows, float).T
    spread = width * np.sqrt(length)
    causes, effects = np.stack([width * length * gap, side], 1) / spread[:, None], margin / spread
    level, first_move = value = np.linalg.lstsq(causes, effects)[0]
    luck = np.std(effects - causes @ value)
    return MarginScale(moves, *(round(float(each), 1) for each in (level, luck, first_move)))


def report(variant: str, careers: dict[str, list[Career]]) -> None:
    scale, all_placed, all_later = game_named(VARIANTS[variant][0]).margin_scale, list[float](), list[float]()
    print(f"{variant:11}{'strength':>9}{'placed at':>10}   {f'within {NEAR} (target 80%)':32}then wins (40% to 60%)")
    for player, own in careers.items():
        true = strength(player, own)
        levels = [history(scale, games[:PLACING_GAMES])[-1] for games in own]
        placed = [abs(level.level - true) <= NEAR for level in levels]
        later = [points(game) for games in own for game in games[PLACING_GAMES:]]
        print(f"{player:11}{true:9.1f}{fmean(each.mean for each in levels):10.1f}   {_share(placed):32}{_share(later)}")
        all_placed += placed
        all_later += later
    print(f"{'all':33}{_share(all_placed):32}{_share(all_later)}")
    print(f"In use: {scale}\nFitted: {fitted(careers, scale.moves) or 'too few games'}", flush=True)


def _share(samples: Sequence[float]) -> str:
    if not samples:
        return "no games"
    low, high = interval(fmean(samples), len(samples))
    return f"{fmean(samples):4.0%} ({low:.0%} to {high:.0%}) of {len(samples)}"


def main(argv: list[str]) -> None:
    variants, players = ("enclosures", "duel"), (*map(str, LADDER), *OTHERS)
    parser = argparse.ArgumentParser(prog="./build.sh bench placing", description=__doc__)
    parser.add_argument("--game", choices=variants, action="append", help="default: both")
    parser.add_argument("--player", choices=players, action="append", help=f"default: {', '.join(PLAYERS)}")
    parser.add_argument("--careers", type=int, default=20, help="how often each player starts as a newcomer")
    parser.add_argument("--followed", type=int, default=10, help=f"how many of those go on after {PLACING_GAMES} games")
    parser.add_argument("--games", type=int, default=20, help="for how many more")
    parser.add_argument("--seconds", type=float, default=0.3, help="master's, a move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(argv)
    if min(args.careers, args.jobs) < 1 or min(args.followed, args.games) < 0:
        parser.error("--careers and --jobs must be at least 1, and --followed and --games at least 0")
    seeds = [f"{args.seed} {number}" for number in range(args.careers)]
    lengths = [PLACING_GAMES + (args.games if number < args.followed else 0) for number in range(args.careers)]
    with ProcessPoolExecutor(args.jobs) as pool:
        for variant in args.game or variants:
            begun = {
                player: pool.map(partial(career, variant, player, args.seconds), seeds, lengths)
                for player in args.player or PLAYERS
            }
            report(variant, {player: [*careers] for player, careers in begun.items()})
