"""`diarygames match`: bots and levels against each other."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from diarygames.cli.arguments import BadInput, options_in
from diarygames.core.words import counted, quoted, spoken
from diarygames.engine.matches.outcome import outcome_of
from diarygames.engine.matches.runner import MatchError, run
from diarygames.engine.matches.schedule import Bot, Played, Schedule
from diarygames.play.player import LEVEL_WORDS, PLAYERS, Computer

BOT_FAILED = 1


def match(args: argparse.Namespace) -> int:
    """However the match ends, the shares of its finished games are printed."""
    named = [word for word in args.words if "=" not in word and not word.startswith("-")]
    options = options_in(word for word in args.words if word not in named)
    try:
        schedule = Schedule(args.game, [*map(_player, named)], args.seed, options, args.seconds)
    except ValueError as error:
        raise BadInput(str(error)) from None
    schedule.names = named
    folder = _empty_folder(args.save) if args.save else None
    finished: list[Played] = []

    def keep(played: Played) -> None:
        finished.append(played)
        if folder:
            _save(played, folder / f"{played.number + 1:0{len(str(args.games))}}.txt")

    try:
        run(schedule, args.games, args.jobs, keep)
    except MatchError as error:
        print(error, file=sys.stderr)
        return BOT_FAILED
    finally:
        _print_shares(schedule, finished)
    return 0


def _player(word: str) -> Bot | str:
    module, colon, function = word.rpartition(":")
    if not colon:
        if not isinstance(PLAYERS.get(word.lower()), Computer):
            allowed = spoken((*LEVEL_WORDS, "a bot such as mybot:choose"), "or")
            raise BadInput(f"A player is {allowed}, not {quoted(word)}.")
        return word.lower()
    # An installed command does not look in the current folder, as `python -m` does.
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), function)
    except Exception as error:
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


def _print_shares(schedule: Schedule, finished: list[Played]) -> None:
    if not finished:
        return
    outcome, width = outcome_of(schedule, finished), max(map(len, schedule.names))
    print(f"Shares of {counted(len(finished), 'game')}, with 95% intervals:")
    for name, share, (low, high) in zip(schedule.names, outcome.shares, outcome.intervals, strict=True):
        print(f"{name:{width}}  {share:6.1%}  ({low:.1%} to {high:.1%})")
    if stopped := sum(not game.state.is_over for game in outcome.games):
        print(f"{counted(stopped, 'game')} made no headway, and the score stood.")
