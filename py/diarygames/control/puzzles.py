"""The list of a game's puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.games.game_type import GameType
from diarygames.learn.puzzles import GRADES, Puzzle, puzzle_of_the_day, puzzles
from diarygames.storage.progress import failed, hinted, solved, solved_with_hint

_MARKS = {"solved": "solved", "helped": "solved with a hint", "tried": "tried, not solved", "": "not solved"}
SOLVED = ("solved", "helped")


class Tile(NamedTuple):
    number: int
    address: str
    mark: str
    label: str


class Grade(NamedTuple):
    name: str
    tally: str
    tiles: Sequence[Tile]


class PuzzlesView(NamedTuple):
    title: str
    daily_address: str
    daily_name: str
    grades: Sequence[Grade]


class PuzzlesController(Controller):
    def __init__(self, device: Device, kind: GameType) -> None:
        super().__init__(device)
        self._kind = kind

    @property
    def view(self) -> PuzzlesView:
        kind, marks, grades = self._kind, puzzle_marks(self.device, self._kind), []
        for grade in GRADES:
            tiles = []
            for number, puzzle in enumerate(_of_grade(kind, grade), 1):
                mark = marks.get(puzzle.id, "")
                tiles.append(Tile(number, puzzle_address(kind, puzzle), mark, f"{grade} {number}, {_MARKS[mark]}"))
            grades.append(
                Grade(grade.title(), f"{sum(tile.mark in SOLVED for tile in tiles)} of {len(tiles)} solved", tiles)
            )
        daily = puzzle_of_the_day(kind.key, self.platform.today())
        name = f"{puzzle_title(kind, daily)}, solved" if marks.get(daily.id) in SOLVED else puzzle_title(kind, daily)
        return PuzzlesView(f"{kind.name} puzzles", puzzle_address(kind, daily), name, grades)


def puzzle_marks(device: Device, kind: GameType) -> dict[str, str]:
    """The best that the player has done at each puzzle that they have tried, by its id."""
    lists = {hinted(kind): "tried", failed(kind): "tried", solved_with_hint(kind): "helped", solved(kind): "solved"}
    return {puzzle_id: mark for name, mark in lists.items() for puzzle_id in device.progress.ids(name)}


def puzzle_address(kind: GameType, puzzle: Puzzle) -> str:
    return f"#/{kind.key}/puzzles/{puzzle.id}"


def puzzle_title(kind: GameType, puzzle: Puzzle) -> str:
    return f"{puzzle.grade.title()} {_of_grade(kind, puzzle.grade).index(puzzle) + 1}"


def _of_grade(kind: GameType, grade: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles(kind.key) if puzzle.grade == grade]
