"""The `diarygames` command: play, check or analyse a game, or run a match. docs/api.md describes it."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import diarygames
from diarygames.cli.analysis import analyse
from diarygames.cli.arguments import BadInput, count, one_by_one, options_in, read_game, read_studies, seconds
from diarygames.cli.matches import match
from diarygames.cli.session import INTERRUPTED, Session, ask, report
from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.engine.matches.timeout import DEFAULT_TIMEOUT
from diarygames.games.catalog import GAMES
from diarygames.i18n import join_choices, ngettext
from diarygames.play.player import DISTANT, HERE, LEVEL_WORDS, player_named
from diarygames.play.table import Table
from diarygames.records.game import Game
from diarygames.records.tags import one_line

BAD_INPUT = 2
_GAME_NAMES = join_choices(kind.key for kind in GAMES)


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
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader, such as `head`, has had enough. Python would report the same error again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    # Options may follow a flag, where argparse no longer looks for them.
    args, rest = parser.parse_known_args(argv)
    if "words" in args:
        args.words = [*args.words, *rest]
    elif rest:
        parser.error(f"{args.command} takes one file, and not also {quoted(rest[0])}")
    status: int = args.run(args)
    return status


def _check(args: argparse.Namespace) -> int:
    for study in one_by_one(read_studies(args.file)):
        game = study.game
        counts = [ngettext("{count} move", "{count} moves", len(game.moves))]
        if study.variations:
            counts.append(ngettext("{count} variation", "{count} variations", study.variations))
        if study.comments:
            counts.append(ngettext("{count} comment", "{count} comments", study.comments))
        print(f"{game.kind.name}, {', '.join(counts)}\n\n{report(game, game.names)}")
    return 0


def _play(args: argparse.Namespace) -> int:
    game, source = _starting_game(args.game, args.words, args.seed)
    named = (args.players or "").lower().replace(",", " ").split()
    players = [player_named(word) for word in named] if args.players else [HERE] * len(game.names)
    if DISTANT in players:
        raise BadInput("A distant friend can be played only in the app. Give that seat to human or to a level.")
    # Seating gives a game a new Id and Date, which only the page's saved games need.
    table = replace(Table.seat(game, players), game=game)
    return Session(table, source, args.seconds, args.seed).run()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="diarygames", description="Two games from Sid Sackson's diary.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"%(prog)s {diarygames.__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="{play,check,analyse,match}")

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    play = command("play", _play, "play in the terminal")
    options = "; ".join(f"{kind.key}: {', '.join(each.tag.lower() for each in kind.options)}" for kind in GAMES)
    play.add_argument("game", nargs="?", metavar="GAME|FILE", help=f"{_GAME_NAMES}, or a record to go on from")
    play.add_argument("words", nargs="*", default=[], metavar="TAG=VALUE", help=f"such as player1=Ann ({options})")
    seats = f"for each seat, {join_choices((HERE, *LEVEL_WORDS))}, such as human,7 (default: all human)"
    play.add_argument("--players", metavar="A,B", help=seats)
    play.add_argument("--seed", type=int, metavar="N", help="repeats the deal and the computer's luck")
    play.add_argument("--seconds", type=seconds, default=1.0, metavar="S", help="the computer's time for a move")

    check = command("check", _check, "print a record's board, score and result")
    analysis = command("analyse", analyse, "review a finished game, or print the best lines of an unfinished one")
    for each in (check, analysis):
        each.add_argument(
            "file", metavar="FILE", help="a file with records, studies or a link, or - for standard input"
        )
    what = analysis.add_mutually_exclusive_group()
    what.add_argument("--review", action="store_true", help="review the game, even if it is unfinished")
    what.add_argument("--after", type=int, metavar="N", help="print the best lines after so many moves")
    analysis.add_argument("--lines", type=count, default=3, metavar="N", help="how many lines (default: 3)")
    analysis.add_argument("--seconds", type=seconds, metavar="S", help="in all (default: 20 for a review, 1 for lines)")

    bots = command("match", match, "play bots and levels against each other")
    bots.add_argument("game", metavar="GAME", help=_GAME_NAMES)
    players = "two players or one a seat, each a level or module:function, and options such as size=8"
    bots.add_argument("words", nargs="+", metavar="PLAYER|TAG=VALUE", help=players)
    bots.add_argument("--games", type=count, default=100, metavar="N", help="(default: 100)")
    bots.add_argument("--jobs", type=count, default=1, metavar="N", help="processes (default: 1)")
    bots.add_argument("--seed", type=int, default=0, metavar="N", help="chooses the deals and the luck (default: 0)")
    bots.add_argument("--seconds", type=seconds, default=1.0, metavar="S", help="master's time for a move")
    timeout = "the most seconds that a bot may take for a move (default: %(default)g)"
    bots.add_argument("--timeout", type=seconds, default=DEFAULT_TIMEOUT, metavar="S", help=timeout)
    bots.add_argument("--save", type=Path, metavar="FOLDER", help="a new or empty folder for the records")
    return parser


def _starting_game(name: str | None, words: Sequence[str], seed: int | None) -> tuple[Game, Path | None]:
    """A new game, or one from a file together with that file."""
    options = options_in(words)
    name = name or ask(f"Which game, {_GAME_NAMES}? ") or ""
    if name.lower() in (kind.key for kind in GAMES):
        return diarygames.new_game(name, seed, **options), None
    if not os.path.exists(name):
        raise BadInput(f"Name a game ({_GAME_NAMES}) or a record's file. {quoted(name)} is neither.")
    if options:
        raise BadInput("A record sets its own options. Give options only for a new game.")
    return read_game(name), Path(name)
