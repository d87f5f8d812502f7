import json

from diarygames.control.library.home import HomeController
from diarygames.core.words import plain
from diarygames.games.catalog import GAMES
from diarygames.storage.progress import lessons_done
from diarygames.storage.settings import knows
from tests.control.tabs import Tab, names
from tests.tables import entries, library_of_every_kind, logged, table


def test_games_in_which_a_friend_waits_come_before_the_other_unfinished_ones(tab):
    tab.put(library_of_every_kind(player1="Ann", player2="Bob"))
    view = HomeController(tab.device).view
    assert [plain(row.standing) for row in view.games] == ["Your move · 1 move", "Not yet sent to Bob · 1 move"]
    assert (view.heading, view.games_label) == ("Waiting for you", "My games · 3 unfinished")
    assert not any(card.leads_to_play for card in view.cards)


def test_a_game_that_cannot_be_replayed_is_passed_over(tab):
    games = entries(*(table(f"{letter}4-{letter}8") for letter in "cdefg"))
    tab.put({name: text.replace("c4-c8", "c4-c12") for name, text in games.items()})
    view = HomeController(tab.device).view
    assert [str(tab.library.read(row.id.removeprefix("game:")).game.moves[0]) for row in view.games] == [
        "d4-d8",
        "e4-e8",
    ]


def test_a_newcomer_is_one_until_something_is_done(tab):
    home = HomeController(tab.device)
    tab.start()
    assert not home.view.is_returning
    tab.progress.add(lessons_done(GAMES[1]), "first")
    tab.settings.set(knows(GAMES[1]), True)
    assert home.view.is_returning and [card.leads_to_play for card in home.view.cards] == [False, True]


def test_a_card_leads_to_a_game_at_the_players_level_and_to_todays_puzzle(tab):
    tab.put(logged(enclosures=["9 won", "9 lost"] * 10))
    card = HomeController(tab.device).view.cards[0]
    assert (card.play_note, card.today.address) == ("at my level, 9", "#/enclosures/puzzles/today")
    assert "players=human,auto" in card.play_address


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
    assert (home.view.advises_export, HomeController(Tab(tab.disk).device).view.advises_export) == (True, False)
    home.export()
    assert len(json.loads(tab.downloads["diary-games.txt"])["games"]) == 1 and not home.view.advises_export


def test_safaris_empty_app_says_once_that_it_keeps_its_own_games(tab):
    home, tab.is_safari, tab.is_app = HomeController(tab.device), True, True
    assert home.view.advises_import
    home.take_advice()
    assert not home.view.advises_import
