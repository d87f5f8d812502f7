"""What the tests of the study board share."""

from urllib.parse import parse_qsl

from diarygames.control.study.controller import StudyController
from diarygames.control.study.listing import MainMove
from diarygames.control.study.session import StudySession
from diarygames.games.catalog import game_named
from tests.control.tabs import typed


def studying(tab):
    """The controller of the study at the present address."""
    path, _, query = tab.address.partition("?")
    match path.split("/")[1:]:
        case ["games", game_id, "review"]:
            session = StudySession.of_game(tab.device, game_id)
        case ["studies", study_id]:
            session = StudySession.stored(tab.device, study_id)
        case [game, "study"]:
            session = StudySession.new(tab.device, game_named(game), dict(parse_qsl(query)))
    return StudyController(tab.device, session)


def new_study(tab, moves="", address="#/enclosures/study"):
    tab.go(address)
    return typed(studying(tab), moves)


def study_of(tab, play):
    play.review()
    return studying(tab)


def text_of(study):
    """Its moves, comments and variations, on one line."""
    return " ".join(study.session.study.dump().rpartition("]")[2].split())


def main_rows(study):
    return [row for row in study.view.rows if isinstance(row, MainMove)]
