"""Which screen an address names."""

from diarygames.games.catalog import GAMES
from diarygames.web.platform.navigation import Route
from diarygames.web.screens.home import Home
from diarygames.web.screens.play import Play
from diarygames.web.screens.screen import NotFound, Screen
from diarygames.web.starting import NewGame, Resume

_KEYS = [kind.key for kind in GAMES]


def screen_for(route: Route) -> type[Screen] | str:
    """The screen's class, or its "module:Class" in this package if it arrives after the first screen."""
    match route.parts:
        case ():
            return Home
        case ("about",):
            return Screen
        case ("games",):
            return "screens.games:Games"
        case ("link", *_):
            return "screens.opening:Link"
        case ("games", _):
            return Play
        case (game,) if game in _KEYS:
            return Resume
        case (game, "new") if game in _KEYS:
            return NewGame
        case (game, "rules" | "strategy") if game in _KEYS:
            return Screen
        case (game, "learn") | (game, "learn", _) if game in _KEYS:
            return "screens.lesson:Lessons"
        case (game, "puzzles") if game in _KEYS:
            return "screens.puzzle:PuzzleList"
        case (game, "puzzles", _) if game in _KEYS:
            return "screens.puzzle:Solving"
        case ("games", _, "review"):
            return "screens.review:Review"
    return NotFound
