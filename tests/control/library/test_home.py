import json
from urllib.parse import parse_qsl

import pytest

from diarygames.control.library.games import GamesController
from diarygames.control.library.home import HomeController
from diarygames.control.play import starting
from diarygames.control.play.new_game import NewGameController
from diarygames.core.words import plain
from diarygames.games.catalog import GAMES, game_named
from diarygames.play.results import is_a_measure
from diarygames.storage.player.progress import lessons_done
from diarygames.storage.player.settings import knows
from tests.control.tabs import Tab, names, typed
from tests.positions import DEAL
from tests.tables import entries, library_of_every_kind, logged, table


def main_actions(view):
    return [
        f"{name} {kind.key}"
        for kind, card in zip(GAMES, view.cards, strict=True)
        for name, is_main in (
            ("learn", card.leads_to_lessons),
            ("short", card.short_game.is_main),
            ("full", card.full_game.is_main),
        )
        if is_main
    ]


def follow(tab, address):
    path, _, query = address.partition("?")
    NewGameController(tab.device, game_named(path.split("/")[1]), dict(parse_qsl(query)))
    return tab.playing()


def standings(rows):
    return [plain(row.standing) for row in rows]


def test_games_in_which_a_friend_waits_come_before_the_other_unfinished_ones(tab):
    tab.put(library_of_every_kind(player1="Ann", player2="Bob"))
    view = HomeController(tab.device).view
    assert [plain(row.standing) for row in view.games] == ["Your move · 1 move", "Not yet sent to Bob · 1 move"]
    assert (view.heading, view.games_label) == ("Waiting for you", "My games · 3 unfinished")
    assert main_actions(view) == []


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
    assert home.view.is_returning and main_actions(home.view) == ["short counterpoint"]


def test_a_card_names_the_level_that_its_games_are_against(tab):
    tab.put(logged(enclosures=["1 won"]))
    card = HomeController(tab.device).view.cards[0]
    level = max(getattr(player, "level", 0) for player in follow(tab, card.full_game.address).table.players)
    assert 1 < level <= 5 and card.next_level == f"Level {level} next"
    assert card.today.address == "#/enclosures/puzzles/today"


@pytest.mark.parametrize(("place", "short"), [(0, {"Size": "8"}), (1, {"Target": "20"})])
def test_both_lengths_count_for_the_rating_and_carry_nothing_over(tab, place, short):
    tab.start("", "human,auto,auto,auto", "counterpoint", mode="teams", diagonals="yes", match="yes")
    tab.start("", "human,auto", size="10", headstart="0 6", timecontrol="300+3")
    card = HomeController(tab.device).view.cards[place]
    for link, rules in ((card.short_game, short), (card.full_game, {})):
        table = follow(tab, link.address).table
        tags = {tag: value for tag, value in table.game.tags.items() if tag not in ("Game", "Id", "Date", "Deal")}
        assert tags == rules and is_a_measure(table)


def test_each_games_lessons_stay_until_a_game_of_it_is_finished(tab):
    home = HomeController(tab.device)
    assert main_actions(home.view) == ["learn enclosures"]
    play = tab.start("c4-c8", "human,auto")
    assert [card.is_known for card in home.view.cards] == [False, False]
    play.early_end.stop()
    assert [card.is_known for card in home.view.cards] == [True, False]
    assert main_actions(home.view) == ["full enclosures"]


def first_game_of_a_match(tab):
    return tab.start("e2-e4 a1-b1", game="counterpoint", deal=DEAL, rounds="1", match="yes", player1="Ann")


def test_a_half_played_match_is_on_home_until_its_second_game_takes_its_place(tab):
    first, home = first_game_of_a_match(tab), HomeController(tab.device)
    assert standings(home.view.games) == ["Game 1 of 2 · Ann wins, 5 to 0"]
    first.result.play_next_game()
    assert len(home.view.games) == 1
    second = typed(tab.playing(), "a1-b1")
    assert standings(home.view.games) == ["Game 2 of 2 · Ann to move · 1 move"]
    typed(second, "e2-e4")
    assert home.view.games == []


def test_a_second_game_leaves_home_once_the_first_has_ended_differently(tab):
    first = first_game_of_a_match(tab)
    first.result.play_next_game()
    typed(tab.playing(), "a1-b1")
    first.undo()
    first.undo()
    typed(first, "a1-b1 e2-e4")
    (row,) = HomeController(tab.device).view.games
    assert row.standing.startswith("Game 1 of 2")
    starting.resume(tab.device, GAMES[1])
    assert tab.address == row.address
    notes = [row.note for row in GamesController(tab.device).view.unfinished.rows]
    assert notes == ["", "Game 1 has since ended differently."]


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
