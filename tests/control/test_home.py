import json

from diarygames.control.home import HomeController
from diarygames.core.words import plain
from diarygames.games.catalog import GAMES
from diarygames.storage.settings import knows
from tests.control.tabs import Tab, names
from tests.tables import entries, library_of_every_kind, table


def test_games_that_wait_for_this_device_stand_apart_from_the_other_unfinished_ones(tab):
    tab.store.items |= library_of_every_kind(player1="Ann", player2="Bob")
    view = HomeController(tab.device).view
    assert [plain(row.standing) for row in view.awaiting] == ["Your move · 1 move", "Not yet sent to Bob · 1 move"]
    assert [row.players for row in view.going] == ["You against Master"]
    assert [card.play_label for card in view.cards] == ["Continue", "Play"]


def test_only_three_games_are_listed_and_one_that_cannot_be_replayed_is_passed_over(tab):
    tab.store.items |= entries(*(table(f"{letter}4-{letter}8") for letter in "cdefg"))
    tab.store.items = {key: text.replace("c4-c8", "c4-c12") for key, text in tab.store.items.items()}
    view = HomeController(tab.device).view
    assert [str(tab.library.read(row.id).game.moves[0]) for row in view.going] == ["d4-d8", "e4-e8", "f4-f8"]
    assert view.more_going and not view.more_await


def test_a_card_leads_to_the_lessons_until_the_game_is_known(tab):
    home = HomeController(tab.device)
    tab.settings.set(knows(GAMES[1]), True)
    assert [(card.leads_to_lessons, card.leads_to_play) for card in home.view.cards] == [(True, False), (False, True)]


def test_an_invitation_starts_a_game_with_a_distant_friend(tab):
    HomeController(tab.device).invite({"game": "counterpoint", "Player1": " ", "Player2": " Bob "})
    play = tab.playing()
    assert (play.view.title, names(play), list(map(str, play.table.players))) == (
        "Counterpoint",
        ["You", "Bob"],
        ["human", "remote"],
    )


def test_safari_says_once_how_games_can_be_lost_when_there_are_some(tab):
    home, tab.is_safari = HomeController(tab.device), True
    assert not home.view.advises_export
    tab.start("c4-c8")
    assert (home.view.advises_export, HomeController(Tab(tab.store).device).view.advises_export) == (True, False)
    home.export()
    assert len(json.loads(tab.downloads["diary-games.txt"])["games"]) == 1 and not home.view.advises_export


def test_safaris_empty_app_says_once_that_it_keeps_its_own_games(tab):
    home, tab.is_safari, tab.is_app = HomeController(tab.device), True, True
    assert home.view.advises_import
    home.take_advice()
    assert not home.view.advises_import
