"""Games with a head start or from a position, by address."""

from diarygames.control.play.new_game import NewGameController
from diarygames.games.catalog import game_named

ENCLOSURES = game_named("enclosures")
POSITION = "size 8; green c4-c7; red a6-e6; turn red"


def started(tab, **query):
    NewGameController(tab.device, ENCLOSURES, query)
    return tab.playing().table


def test_an_address_starts_a_game_from_a_position_which_is_not_the_next_games_start(tab):
    table = started(tab, startposition=POSITION, headstart="0 6", players="human,human")
    assert (table.game.state.scores, table.game.state.to_move, table.game.state.size) == ((0, 6), 1, 8)
    assert tab.device.settings.last_lineup(ENCLOSURES).start(ENCLOSURES).game.tags.keys() == {"Game", "Id", "Date"}


def test_an_address_with_an_impossible_position_gets_the_reason(tab):
    form = NewGameController(tab.device, ENCLOSURES, {"startposition": "green a1-a3; red a2-a4"})
    assert "a2-a3 is drawn in both colours" in form.view.error
