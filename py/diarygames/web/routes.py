"""Which screen an address names."""

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.base.problem import Problem
from diarygames.control.play import starting
from diarygames.control.play.controller import PlayController
from diarygames.games.catalog import GAMES
from diarygames.web.platform.navigation import Route
from diarygames.web.screens import lazy
from diarygames.web.screens.play import PlayScreen
from diarygames.web.screens.screen import Screen, Visit

_KINDS = {kind.key: kind for kind in GAMES}


def visit(device: Device, route: Route) -> Visit | None:
    """None if the address only leads to another. Raises Problem, or `lazy.NotArrived`."""
    match route.parts:
        case ():
            return lazy.home(device)
        case ("about",):
            return Screen, "about", Controller(device)
        case ("games",):
            return lazy.games(device)
        case ("games", game_id):
            return PlayScreen, "play-screen", PlayController(device, game_id)
        case ("games", game_id, "review"):
            return lazy.study(device, lambda session: session.review_of(device, game_id, route.query.get("move", "")))
        case ("studies", study_id):
            return lazy.study(device, lambda session: session.stored(device, study_id))
        case ("level",):
            return lazy.level(device)
        case ("link", *_):
            lazy.follow_link(device, f"#/{'/'.join(route.parts)}/")
            return None
        case (game,) if game in _KINDS:
            starting.resume(device, _KINDS[game])
            return None
        case (game, "new") if game in _KINDS:
            return lazy.new_game(device, _KINDS[game], route.query)
        case (game, "together") if game in _KINDS:
            return lazy.new_game(device, _KINDS[game], {}, together=True)
        case (game, "rules" | "strategy" as page) if game in _KINDS:
            return Screen, f"{page}-{game}", Controller(device)
        case (game, "study") if game in _KINDS:
            return lazy.study(device, lambda session: session.new(device, _KINDS[game], route.query))
        case (game, "setup") if game in _KINDS:
            return lazy.setup(device, _KINDS[game], route.query)
        case (game, "print") if game in _KINDS:
            return lazy.printing(device, _KINDS[game])
        case (game, "learn", *lesson_id) if game in _KINDS and len(lesson_id) < 2:
            return lazy.lesson(device, _KINDS[game], *lesson_id)
        case (game, "puzzles") if game in _KINDS:
            return lazy.puzzles(device, _KINDS[game])
        case (game, "puzzles", puzzle_id) if game in _KINDS:
            return lazy.puzzle(device, _KINDS[game], puzzle_id, route.query.get("theme", ""))
    raise Problem("No such page", "Nothing has this address. Part of a link may be missing.")
