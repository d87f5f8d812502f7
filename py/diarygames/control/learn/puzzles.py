"""A game's puzzle page: today's, the trainer, the themes, and the list a page at a time."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.learn.today import Today, todays_puzzle
from diarygames.control.learn.training import TRIED, Training
from diarygames.games.game_type import GameType
from diarygames.learn.puzzles import GRADES, Puzzle, puzzles
from diarygames.learn.streak import HELPED, SOLVED
from diarygames.play.level import in_words

TILES_A_PAGE = 30
_MARKS = {SOLVED: "solved", HELPED: "solved with a hint", TRIED: "tried, not solved", "": "not solved"}


class Theme(NamedTuple):
    title: str
    address: str
    tally: str
    is_weakest: bool


class Page(NamedTuple):
    number: int
    label: str


class Tile(NamedTuple):
    number: int
    address: str
    mark: str
    label: str


class PuzzlesView(NamedTuple):
    title: str
    today: Today
    leads_to_today: bool
    next_address: str
    level: str
    themes: Sequence[Theme]
    tally: str
    pages: Sequence[Page]
    page: int
    tiles: Sequence[Tile]


class PuzzlesController(Controller):
    def __init__(self, device: Device, kind: GameType) -> None:
        super().__init__(device)
        self._kind, self._training = kind, Training(device, kind)
        self._pages = [
            (grade, first, graded[first - 1 : first - 1 + TILES_A_PAGE])
            for grade in GRADES
            for graded in [listed(kind.key, grade)]
            for first in range(1, len(graded) + 1, TILES_A_PAGE)
        ]
        level, page = self._training.trainer.suitable_level, device.place_in((PuzzlesController, kind.key))
        suitable = (number for number, (_, _, some) in enumerate(self._pages) if some[-1].rung >= level)
        self._page: int = next(suitable, 0) if page is None else page

    @property
    def view(self) -> PuzzlesView:
        kind, training, marks = self._kind, self._training, self._training.marks()
        trainer, titles = training.trainer, kind.tactics().THEMES
        weakest, themes = trainer.weakest(titles), []
        for theme, title in titles.items():
            clean, tried = trainer.tally(theme)
            tally = f"{clean} of {tried} clean" if tried else ""
            themes.append(Theme(title, training.address("next", theme), tally, theme == weakest))
        done = [sum(marks.get(each.id) in (SOLVED, HELPED) for each in some) for _, _, some in self._pages]
        pages = [
            Page(number, f"{grade.title()} {first}–{first + len(some) - 1} · {done[number]} solved")
            for number, (grade, first, some) in enumerate(self._pages)
        ]
        (grade, first, some), tiles = self._pages[self._page], []
        for number, puzzle in enumerate(some, first):
            mark = marks.get(puzzle.id, "")
            tiles.append(Tile(number, training.address(puzzle.id), mark, f"{grade} {number}, {_MARKS[mark]}"))
        due = len(trainer.due(self.platform.today()))
        standing = f"Puzzle level {in_words(trainer.rating)}" if trainer.has_rating else "Finds your level"
        return PuzzlesView(
            title=f"{kind.name} puzzles",
            today=(today := todays_puzzle(self.device, kind)),
            leads_to_today=not today.is_solved,
            next_address=training.address("next"),
            level=f"{standing} · {due} to try again" if due else standing,
            themes=themes,
            tally=f"{sum(done)} of {sum(len(some) for _, _, some in self._pages)} solved",
            pages=pages,
            page=self._page,
            tiles=tiles,
        )

    def turn_to(self, page: str) -> None:
        self._page = int(page)
        self.device.keep_place((PuzzlesController, self._kind.key), self._page)


@cache
def listed(game: str, grade: str) -> list[Puzzle]:
    """Those of the calendar are left out, so that none is seen before its day."""
    return [puzzle for puzzle in puzzles(game) if puzzle.day is None and puzzle.rung in GRADES[grade]]
