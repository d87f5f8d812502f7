"""How right `review` is: in small endings against exhaustive search, and in whole games against a longer search."""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

import diarygames
from diarygames.core import Move, State
from diarygames.engine.engine import finish
from diarygames.engine.review import judge
from diarygames.records.game import Game
from tools.bench.engine.matches import VARIANTS, lead

LONGER = 20
MOST_STATES = 6000
"""An ending is small if it has at most this many positions."""


def casual_game(variant: str, seed: int, **options: object) -> Game:
    name, tags = VARIANTS[variant]
    game = diarygames.new_game(name, seed, **tags, **options)
    while not game.result:
        game = game.play(diarygames.choose_move(game.state, "casual", 60, seed))
    return game


def final_leads(state: State, known: dict[State, tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's lead after best play, by the rules alone. Raises OverflowError if the ending is not small."""
    if state not in known:
        if len(known) > MOST_STATES:
            raise OverflowError
        if state.is_over:
            known[state] = tuple(lead(state, seat) for seat in range(len(state.scores)))
        else:
            ends = [final_leads(state.after(move), known) for move in state.legal_moves()]
            known[state] = max(ends, key=lambda leads: leads[state.mover])
    return known[state]


def small_endings(game: Game) -> Iterator[tuple[State, dict[Move, int]]]:
    """The last positions of a game in which the move matters, with the points that each move loses."""
    known: dict[State, tuple[int, ...]] = {}
    for state in reversed(game.states[:-1]):
        try:
            best = final_leads(state, known)[state.mover]
        except OverflowError:
            return
        losses = {move: best - known[state.after(move)][state.mover] for move in state.legal_moves()}
        if any(losses.values()):
            yield state, losses


def endings(variant: str, games: int, positions: int) -> list[tuple[float, float]]:
    """The true loss and the loss found, for one move of each worth in each small ending."""
    pairs: list[tuple[float, float]] = []
    for seed in range(games):
        game = casual_game(variant, seed) if variant == "enclosures" else casual_game(variant, seed, rounds=6)
        for state, losses in small_endings(game):
            by_loss = {losses[move]: move for move in Random(seed).sample([*losses], len(losses))}
            pairs += [(loss, finish(judge(state, move, positions=positions)).lost) for loss, move in by_loss.items()]
    return pairs


def whole_games(variant: str, games: int, positions: int, every: int) -> list[tuple[float, float]]:
    """The loss that the longer search finds and the loss found, for moves spread evenly over each game."""
    pairs = []
    for seed in range(games):
        game = casual_game(variant, seed) if variant == "enclosures" else casual_game(variant, seed, rounds=25)
        for state, move in [*zip(game.states, game.moves, strict=False)][seed % every :: every]:
            long, short = (finish(judge(state, move, positions=each)).lost for each in (LONGER * positions, positions))
            pairs.append((long, short))
    return pairs


def summary(pairs: Sequence[tuple[float, float]]) -> str:
    if not pairs:
        return "no moves to judge"
    caught = [found >= 1 for true, found in pairs if true >= 2]
    blamed = [found >= 1 for true, found in pairs if true == 0]
    return (
        f"catches {sum(caught)} of {len(caught)} that lose 2 or more; "
        f"charges a point to {sum(blamed)} of {len(blamed)} best moves; "
        f"mean error {fmean(abs(true - found) for true, found in pairs):.2f} in {len(pairs)} moves"
    )


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench verdicts", description=__doc__)
    parser.add_argument("--game", choices=VARIANTS, action="append", help="default: enclosures, duel and three")
    parser.add_argument("--endings", type=int, default=20, help="the games whose endings are judged")
    parser.add_argument("--games", type=int, default=4, help="the games that are judged throughout")
    parser.add_argument("--every", type=int, default=6, help="of those, one move in so many is judged")
    parser.add_argument("--positions", type=int, default=600, help="a move")
    args = parser.parse_args(argv)
    for variant in args.game or ("enclosures", "duel", "three"):
        if args.endings:
            print(f"{variant:11}endings {summary(endings(variant, args.endings, args.positions))}", flush=True)
        if args.games:
            pairs = whole_games(variant, args.games, args.positions, args.every)
            print(f"{variant:11}games   {summary(pairs)}", flush=True)
