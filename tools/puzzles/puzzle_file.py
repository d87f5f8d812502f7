"""Reads and writes a game's puzzles.txt: a line a puzzle, in the order in which they were found."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from diarygames.games.catalog import game_named
from diarygames.learn.puzzles import NOTHING, RADIX, Puzzle
from diarygames.records.game import Game

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def path_of(game: str) -> Path:
    return Path(str(files(game_named(game).package))) / "content" / "puzzles.txt"


def read(game: str) -> list[Puzzle]:
    return [Puzzle.parse(game, line) for line in path_of(game).read_text().splitlines()]


def write(game: str, puzzles: Iterable[Puzzle]) -> None:
    path_of(game).write_text("".join(map(format_puzzle, puzzles)))


def add(puzzle: Puzzle) -> None:
    with path_of(puzzle.game).open("a") as file:
        file.write(format_puzzle(puzzle))


def format_puzzle(puzzle: Puzzle) -> str:
    rest, history = puzzle.history, ""
    while rest:
        rest, digit = divmod(rest, RADIX)
        history = DIGITS[digit] + history
    lists = (",".join(map(str, each)) or None for each in (puzzle.themes, puzzle.solutions, puzzle.tags))
    fields = puzzle.id, puzzle.rung, puzzle.day, puzzle.turns, puzzle.lead, *lists, history
    return " ".join(NOTHING if field is None else str(field) for field in fields) + "\n"


def tags_of(game: Game) -> tuple[str, ...]:
    return tuple(f"{tag}={value}" for tag, value in game.header if tag != "Game")


def history_of(game: Game) -> int:
    history = 1
    for state, move in reversed([*zip(game.states, game.moves, strict=False)]):
        choices = sorted(state.legal_moves())
        history = history * max(len(choices), 2) + choices.index(move)
    return history
