"""The one place that imports what the first screen does not need, and which therefore arrives after it.

Whatever a module of the first screen imports at its top is in the first pack. Import the rest in a function here.
Home and the form are in the first pack too, by `tools/site/packs.py`, so they need not be `late`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.play.controller import PlayController
from diarygames.games.game_type import GameType
from diarygames.web.platform.packs import Pack, has_arrived
from diarygames.web.screens.screen import Screen, Visit

if TYPE_CHECKING:
    from diarygames.control.play.sharing import SharingController
    from diarygames.control.study.session import StudySession
    from diarygames.web.platform.worker import Worker
    from diarygames.web.screens.import_dialog import ImportDialog

P = ParamSpec("P")
T = TypeVar("T")


class NotArrived(Exception):
    """Wait for `Pack.REST`, and try again."""


def late(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def checked(*arguments: P.args, **options: P.kwargs) -> T:
        if not has_arrived(Pack.REST):
            raise NotArrived
        return function(*arguments, **options)

    return checked


def home(device: Device) -> Visit:
    from diarygames.control.library.home import HomeController
    from diarygames.web.screens.home import HomeScreen

    return HomeScreen, "home", HomeController(device)


def new_game(device: Device, kind: GameType, query: Mapping[str, str], together: bool = False) -> Visit:
    from diarygames.control.play.new_game import NewGameController
    from diarygames.web.screens.new_game import NewGameScreen

    return NewGameScreen, "new-game-screen", NewGameController(device, kind, query, together=together)


@late
def games(device: Device) -> Visit:
    from diarygames.control.library.games import GamesController
    from diarygames.web.screens.games import GamesScreen

    return GamesScreen, "games-screen", GamesController(device)


@late
def list_studies(device: Device) -> None:
    """Read the studies' summaries ahead of time, so that My games opens as quickly with many as with few."""
    from diarygames.storage.games.studies import Studies

    Studies(device.store).listed()


@late
def level(device: Device) -> Visit:
    from diarygames.control.learn.level import LevelController

    return Screen, "level-screen", LevelController(device)


@late
def lesson(device: Device, kind: GameType, lesson_id: str = "") -> Visit:
    from diarygames.control.learn.lesson import LessonController
    from diarygames.web.screens.lesson import LessonScreen

    return LessonScreen, "lesson-screen", LessonController(device, kind, lesson_id)


@late
def puzzles(device: Device, kind: GameType) -> Visit:
    from diarygames.control.learn.puzzles import PuzzlesController

    return Screen, "puzzles-screen", PuzzlesController(device, kind)


@late
def puzzle(device: Device, kind: GameType, puzzle_id: str, theme: str) -> Visit:
    from diarygames.control.learn.puzzle import open_puzzle
    from diarygames.web.screens.puzzle import PuzzleScreen

    return PuzzleScreen, "puzzle-screen", open_puzzle(device, kind, puzzle_id, theme)


@late
def study(device: Device, session: Callable[[type[StudySession]], StudySession]) -> Visit:
    from diarygames.control.study.controller import StudyController
    from diarygames.control.study.session import StudySession
    from diarygames.web.screens.study import StudyScreen

    return StudyScreen, "study-screen", StudyController(device, session(StudySession))


@late
def setup(device: Device, kind: GameType, query: Mapping[str, str]) -> Visit:
    from diarygames.control.study.setup import SetupController
    from diarygames.web.screens.setup import SetupScreen

    return SetupScreen, "setup-screen", SetupController(device, kind, query)


@late
def printing(device: Device, kind: GameType) -> Visit:
    from diarygames.web.screens.print import PrintScreen

    return PrintScreen, f"print-{kind.key}", Controller(device)


@late
def follow_link(device: Device, address: str) -> None:
    from diarygames.control.library.import_dialog import follow_link

    follow_link(device, address)


@late
def import_dialog(device: Device, on_import: Callable[[], None]) -> ImportDialog:
    from diarygames.control.library.import_dialog import ImportController
    from diarygames.web.screens.import_dialog import ImportDialog

    dialog = ImportDialog()
    dialog.open(ImportController(device, on_import))
    return dialog


@late
def sharing(play: PlayController) -> SharingController:
    from diarygames.control.play.sharing import SharingController

    return SharingController(play)


@cache
@late
def worker() -> Worker:
    from diarygames.web.platform.worker import Worker

    return Worker()
