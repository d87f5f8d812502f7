"""The `diarygames` command: check a record, or play in the terminal. docs/api.md describes it."""

import argparse
import io
import math
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import diarygames
from diarygames.cli.session import INTERRUPTED, BadInput, Session, ask, report
from diarygames.core import RecordError
from diarygames.core.words import counted, quoted, spoken
from diarygames.games.catalog import GAMES
from diarygames.play.table import Table
from diarygames.players.player import COMPUTERS, DISTANT, HERE, player_named
from diarygames.records.game import Game
from diarygames.records.limits import MAX_BYTES
from diarygames.records.link import from_record_or_link
from diarygames.records.tags import one_line

BAD_INPUT = 2
_GAME_NAMES = spoken((kind.key for kind in GAMES), "or")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # A closed input is an empty one.
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            # A record that goes to a file or a pipe keeps its names whole, whatever the locale.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)
    try:
        status = _run(argv)
        sys.stdout.flush()
    except (BadInput, RecordError) as error:
        print(f"diarygames: {one_line(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    # Options may follow a flag, where argparse no longer looks for them.
    args, rest = parser.parse_known_args(argv)
    if rest and args.command == "check":
        parser.error(f"check takes one file, and not also {quoted(rest[0])}")
    if args.command == "check":
        game = read_game(args.file)
        print(f"{game.kind.name}, {counted(len(game.moves), 'move')}\n\n{report(game, game.names)}")
        return 0
    game, source = _starting_game(args.game, [*args.options, *rest], args.seed)
    named = (args.players or "").lower().replace(",", " ").split()
    players = [player_named(word) for word in named] if args.players else [HERE] * len(game.names)
    if DISTANT in players:
        raise BadInput("A distant friend can be played only in the app. Give that seat to human or to a level.")
    # Seating gives a game a new Id and Date, which only the page's saved games need.
    table = replace(Table.seat(game, players), game=game)
    return Session(table, source, args.seconds, args.seed).run()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="diarygames", description="Two games from Sid Sackson's diary.", allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True, metavar="{play,check}")
    play = commands.add_parser("play", help="play in the terminal", allow_abbrev=False)
    options = "; ".join(f"{kind.key}: {', '.join(each.tag.lower() for each in kind.options)}" for kind in GAMES)
    play.add_argument("game", nargs="?", metavar="GAME|FILE", help=f"{_GAME_NAMES}, or a record to go on from")
    play.add_argument("options", nargs="*", default=[], metavar="TAG=VALUE", help=f"such as player1=Ann ({options})")
    seats = f"for each seat, {spoken((HERE, *COMPUTERS), 'or')}, such as human,{COMPUTERS[-1]} (default: all human)"
    play.add_argument("--players", metavar="A,B", help=seats)
    play.add_argument("--seed", type=int, metavar="N", help="repeats the deal and the computer's luck")
    play.add_argument("--seconds", type=_seconds, default=1.0, metavar="S", help="the computer's time for a move")
    check = commands.add_parser("check", help="print a record's board, score and result", allow_abbrev=False)
    check.add_argument("file", metavar="FILE", help="a file with a record or a link, or - for standard input")
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number above 0, not {quoted(text)}")
    return seconds


def read_game(name: str) -> Game:
    """The game in a file. One byte beyond the limit is enough to refuse it, however long it is."""
    try:
        if name == "-":
            return from_record_or_link(sys.stdin.buffer.read(MAX_BYTES + 1))
        with open(name, "rb") as file:
            return from_record_or_link(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}.") from None
    except RecordError as error:
        raise BadInput(str(error) if name == "-" else f"{name}: {error}") from None


def _starting_game(name: str | None, words: Sequence[str], seed: int | None) -> tuple[Game, Path | None]:
    """A new game, or one from a file together with that file."""
    options: dict[str, str] = {}
    for word in words:
        tag, equals, value = word.partition("=")
        if not equals or tag.startswith("-"):
            raise BadInput(f"{quoted(word)} is not understood. Write an option as TAG=VALUE, such as player1=Ann.")
        if options.setdefault(tag.upper(), value) != value:
            raise BadInput(f"{quoted(tag)} is given twice.")
    name = name or ask(f"Which game, {_GAME_NAMES}? ") or ""
    if name.lower() in (kind.key for kind in GAMES):
        return diarygames.new_game(name, seed, **options), None
    if not os.path.exists(name):
        raise BadInput(f"Name a game ({_GAME_NAMES}) or a record's file. {quoted(name)} is neither.")
    if options:
        raise BadInput("A record sets its own options. Give options only for a new game.")
    return read_game(name), Path(name)
