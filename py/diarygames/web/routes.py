"""Which screen an address names."""

from diarygames.games.catalog import GAMES
from diarygames.web.home import Home
from diarygames.web.navigation import Route
from diarygames.web.play import Play
from diarygames.web.screen import NotFound, Screen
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
            return "games:Games"
        case ("link", *_):
            return "importing:Link"
        case ("games", _):
            return Play
        case (game,) if game in _KEYS:
            return Resume
        case (game, "new") if game in _KEYS:
            return NewGame
        case (game, "rules" | "strategy") if game in _KEYS:
            return Screen
        case (game, "learn") | (game, "learn", _) if game in _KEYS:
            return "lesson:Lessons"
        case (game, "puzzles") if game in _KEYS:
            return "puzzle:PuzzleList"
        case (game, "puzzles", _) if game in _KEYS:
            return "puzzle:Solving"
        case ("games", _, "review"):
            return "review:Review"
    return NotFound
