"""`diarygames analyse`: the review of a game, or the best lines of a position."""

import argparse

import diarygames
from diarygames.cli.arguments import BadInput, one_by_one, read_studies
from diarygames.cli.session import report
from diarygames.i18n import ngettext
from diarygames.records.game import Game

SHOWN_MOVES = 8


def analyse(args: argparse.Namespace) -> int:
    studies = read_studies(args.file)
    if args.after is not None and not 0 <= args.after <= (moves := min(len(each.game.moves) for each in studies)):
        which = "this game" if len(studies) == 1 else "the shortest game"
        raise BadInput(f"--after must be from 0 to {moves}, the number of moves in {which}.")
    for game in (study.game for study in one_by_one(studies)):
        if args.review or (game.result and args.after is None):
            _print_review(game, args.seconds or 20.0)
        else:
            _print_lines(game if args.after is None else game.upto(args.after), args.seconds or 1.0, args.lines)
    return 0


def _print_review(game: Game, seconds: float) -> None:
    print(f"{report(game, game.names)}\n", flush=True)
    verdicts, width = diarygames.review(game, seconds), max(map(len, game.names))
    for number, (seat, move, best, lost) in enumerate(verdicts, 1):
        line = f"{number:4}. {game.names[seat]:{width}}  {move!s:7}"
        print(f"{line}  lost {lost:4.1f}  best {best}" if round(lost, 1) else line.rstrip())
    print()
    for seat, name in enumerate(game.names):
        losses = [verdict.lost for verdict in verdicts if verdict.seat == seat]
        moves = ngettext("{count} move", "{count} moves", len(losses))
        print(f"{name} lost {sum(losses):.1f} points in {moves}.")


def _print_lines(game: Game, seconds: float, lines: int) -> None:
    print(report(game, game.names), flush=True)
    found = diarygames.analyse(game.state, seconds, lines)
    if found.lines:
        print(f"\nThe final lead of {game.names[game.state.mover]}, {'proved' if found.exact else 'estimated'}:")
    for line in found.lines:
        print(f"{line.lead:+6.1f} ", *line.moves[:SHOWN_MOVES])
