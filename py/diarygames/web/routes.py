"""Which screen an address names."""

from diarygames.control import starting
from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.control.home import HomeController
from diarygames.control.play import PlayController
from diarygames.control.problem import Problem
from diarygames.control.sheet import SheetController
from diarygames.games.catalog import GAMES
from diarygames.web.platform.navigation import Route
from diarygames.web.screens import late
from diarygames.web.screens.home import HomeScreen
from diarygames.web.screens.play import PlayScreen
from diarygames.web.screens.screen import Screen, Visit
from diarygames.web.screens.sheet import SheetScreen

_KINDS = {kind.key: kind for kind in GAMES}


def visit(device: Device, route: Route) -> Visit | None:
    """None if the address only leads to another. Raises Problem, or `late.NotArrived`."""
    match route.parts:
        case ():
            return HomeScreen, "home", HomeController(device)
        case ("about",):
            return Screen, "about", Controller(device)
        case ("games",):
            return late.games(device)
        case ("games", game_id):
            return PlayScreen, "play-screen", PlayController(device, game_id)
        case ("games", game_id, "review"):
            return late.study(device, lambda desk: desk.of_game(device, game_id))
        case ("studies", study_id):
            return late.study(device, lambda desk: desk.stored(device, study_id))
        case ("level",):
            return late.level(device)
        case ("link", *_):
            late.follow_link(device, f"#/{'/'.join(route.parts)}/")
            return None
        case (game,) if game in _KINDS:
            starting.resume(device, _KINDS[game])
            return None
        case (game, "new") if game in _KINDS:
            return SheetScreen, "sheet-screen", SheetController(device, _KINDS[game], route.query)
        case (game, "rules" | "strategy" as page) if game in _KINDS:
            return Screen, f"{page}-{game}", Controller(device)
        case (game, "study") if game in _KINDS:
            return late.study(device, lambda desk: desk.new(device, _KINDS[game], route.query))
        case (game, "setup") if game in _KINDS:
            return late.setup(device, _KINDS[game], route.query)
        case (game, "print") if game in _KINDS:
            return late.printing(device, _KINDS[game])
        case (game, "learn", *lesson_id) if game in _KINDS and len(lesson_id) < 2:
            return late.lesson(device, _KINDS[game], *lesson_id)
        case (game, "puzzles") if game in _KINDS:
            return late.puzzles(device, _KINDS[game])
        case (game, "puzzles", puzzle_id) if game in _KINDS:
            return late.puzzle(device, _KINDS[game], puzzle_id, route.query.get("theme", ""))
    raise Problem("No such page", "Nothing has this address. Part of a link may be missing.")
