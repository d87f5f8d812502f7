"""`diarygames match`: bots and levels against each other."""

import argparse
import os
import signal
import sys
from importlib import import_module
from pathlib import Path

from diarygames.cli.arguments import BadInput, options_in
from diarygames.core.words import quoted
from diarygames.engine.matches.outcome import WinCounter
from diarygames.engine.matches.runner import MatchError, play_games
from diarygames.engine.matches.schedule import Bot, Played, Schedule
from diarygames.i18n import join_choices, ngettext
from diarygames.play.player import LEVEL_WORDS, PLAYERS, Computer

BOT_FAILED = 1
TERMINATED = 128 + signal.SIGTERM


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which ends a match just as Ctrl-C does."""


def _terminate(*_: object) -> None:
    raise _Terminated


def match(args: argparse.Namespace) -> int:
    """However the match ends, the shares of its finished games are printed."""
    named = [word for word in args.words if "=" not in word and not word.startswith("-")]
    options = options_in(word for word in args.words if word not in named)
    try:
        schedule = Schedule(args.game, [*map(_player, named)], args.seed, options, args.seconds, args.timeout)
    except ValueError as error:
        raise BadInput(str(error)) from None
    schedule.names = named
    folder = _empty_folder(args.save) if args.save else None
    tally = WinCounter(schedule)

    def count_and_save(played: Played) -> None:
        tally.add(played)
        if folder:
            _save(played, folder / f"{played.number + 1:0{len(str(args.games))}}.txt")

    earlier_handler = signal.signal(signal.SIGTERM, _terminate)
    try:
        play_games(schedule, args.games, args.jobs, count_and_save)
    except _Terminated:
        return TERMINATED
    except ValueError as error:  # A bot cannot be sent to another process.
        raise BadInput(str(error)) from None
    except MatchError as error:
        print(error, file=sys.stderr)
        return BOT_FAILED
    finally:
        signal.signal(signal.SIGTERM, earlier_handler)
        _print_shares(schedule.names, tally)
    return 0


def _player(word: str) -> Bot | str:
    module, colon, function = word.rpartition(":")
    if not colon:
        if not isinstance(PLAYERS.get(word.lower()), Computer):
            allowed = join_choices((*LEVEL_WORDS, "a bot such as mybot:choose"))
            raise BadInput(f"A player is {allowed}, not {quoted(word)}.")
        return word.lower()
    # An installed command does not look in the current folder, as `python -m` does.
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), function)
    except (Exception, SystemExit) as error:
        raise BadInput(f"Cannot load {word}: {type(error).__name__}: {error}") from None
    if not callable(bot):
        raise BadInput(f"{word} is not a function.")
    return bot


def _empty_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty, and is left alone. Choose another folder.")
    except OSError as error:
        raise BadInput(f"Cannot save in {folder}: {error.strerror}.") from None
    return folder


def _save(played: Played, path: Path) -> None:
    try:
        path.write_bytes(played.game.dump().encode())
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def _print_shares(names: list[str], tally: WinCounter) -> None:
    if not tally.games:
        return
    width = max(map(len, names))
    games = ngettext("{count} game", "{count} games", tally.games)
    print(f"Shares of {games}, with 95% intervals:")
    for name, share, (low, high) in zip(names, tally.shares, tally.intervals, strict=True):
        print(f"{name:{width}}  {share:6.1%}  ({low:.1%} to {high:.1%})")
    if tally.stopped:
        stopped = ngettext("{count} game", "{count} games", tally.stopped)
        print(f"Stopped {stopped} in which nobody scored any more, and the score stood.")
