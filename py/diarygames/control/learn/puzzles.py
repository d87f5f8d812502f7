"""A game's puzzle page: today's puzzle, the next one, those that were missed, and the themes."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.board.thumbnail import thumbnail
from diarygames.control.learn.exercise import MISTAKE, NEXT, puzzle_address
from diarygames.control.learn.today import Today, todays_puzzle
from diarygames.control.learn.training import Training
from diarygames.drawing.picture import Picture
from diarygames.games.game_type import GameType
from diarygames.i18n import _, ngettext
from diarygames.learn.lessons import lesson_on_theme

MISSED_SHOWN = 4


class Theme(NamedTuple):
    title: str
    address: str
    tally: str
    is_weakest: bool
    lesson_address: str
    lesson_label: str


class Missed(NamedTuple):
    address: str
    picture: Picture
    label: str


class PuzzlesView(NamedTuple):
    title: str
    today: Today
    leads_to_today: bool
    next_address: str
    standing: str
    missed: Sequence[Missed]
    more_missed: str
    themes: Sequence[Theme]


class PuzzlesController(Controller):
    def __init__(self, device: Device, kind: GameType) -> None:
        super().__init__(device)
        self._kind, self._training = kind, Training(device, kind)

    @property
    def view(self) -> PuzzlesView:
        kind, trainer, today = self._kind, self._training.trainer, todays_puzzle(self.device, self._kind)
        mistakes, missed = self._training.due_mistakes(), self._training.missed()
        shown = [
            Missed(puzzle_address(kind, MISTAKE + each.id), thumbnail(each.game, aids=True), _("From your game"))
            for each in mistakes[:MISSED_SHOWN]
        ]
        shown += [
            Missed(puzzle_address(kind, puzzle.id), thumbnail(puzzle.start(), aids=True), puzzle.goal)
            for puzzle in missed[: MISSED_SHOWN - len(shown)]
        ]
        more = len(mistakes) + len(missed) - len(shown)
        standing = _("Puzzle rating {rating} of 20", rating=trainer.rating.level)
        return PuzzlesView(
            title=_("{game} puzzles", game=_(kind.name)),
            today=today,
            leads_to_today=not today.is_solved,
            next_address=puzzle_address(kind, NEXT),
            standing=standing if trainer.has_rating else _("Starts easy, and follows you"),
            missed=shown,
            # Translators: Beside the pictures of a few missed puzzles: how many others there are.
            more_missed=ngettext("and {count} more", "and {count} more", more) if more else "",
            themes=self._themes(),
        )

    def _themes(self) -> list[Theme]:
        kind, trainer, titles = self._kind, self._training.trainer, self._kind.tactics().THEMES
        weakest, themes = trainer.weakest(titles), []
        for theme, title in titles.items():
            clean, tried = trainer.tally(theme)
            # Translators: Of the puzzles of one theme that the player has tried, so many were solved at once.
            tally = _("{clean} of {tried} right first time", clean=clean, tried=tried) if tried else ""
            lesson = lesson_on_theme(kind.key, theme).address, _("Lesson: {theme}", theme=_(title))
            themes.append(Theme(_(title), puzzle_address(kind, NEXT, theme), tally, theme == weakest, *lesson))
        return themes
