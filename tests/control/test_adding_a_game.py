"""A third game needs its own parts and a place in the catalog, and no change anywhere else."""

import sys

import pytest

import diarygames
from diarygames import load, new_game
from diarygames.control.learn.level import LevelController
from diarygames.control.library.home import HomeController
from diarygames.engine.engine import finish
from diarygames.games import catalog
from diarygames.learn import hints
from diarygames.search.levels import LADDER
from tests.control.tabs import Tab, listed, send, typed
from tests.games.dominoes import GAME

LAST_MOVE = "covered a1+a2+a3+b1+c1+c3"
"""White has one move left, and can choose between b2-b3, which scores 2, and b2-c2, which scores 1."""


@pytest.fixture(autouse=True)
def in_the_catalog(monkeypatch):
    """Modules import `GAMES` by name, so each one's copy is replaced."""
    games = catalog.GAMES
    for name, module in [*sys.modules.items()]:
        if name.startswith("diarygames.") and getattr(module, "GAMES", None) is games:
            monkeypatch.setattr(module, "GAMES", (*games, GAME))


def test_its_games_go_in_records_and_links():
    game = new_game("dominoes", size=4).play("a2-a1").play("b1-c1")
    assert load(game.dump()) == load(game.link()) == game


def test_its_positions_go_in_records_and_links():
    game = new_game("dominoes", size=4).play("a2-a1").play("b1-c1")
    from_position = new_game("dominoes", startposition=game.state.position()).play("d1-d2")
    assert from_position.tags["StartPosition"] == "size 4; headstart 2 1; covered a1+a2+b1+c1"
    assert load(from_position.dump()) == load(from_position.link()) == from_position
    assert load(from_position.link()).state == game.state.play("d1-d2")


def test_the_computer_plays_analyses_and_reviews_it():
    game = new_game("dominoes", startposition=LAST_MOVE)
    assert {str(diarygames.choose_move(game.state, level)) for level in LADDER[-2:]} == {"b2-b3"}
    assert [line.lead for line in diarygames.analyse(game.state, seconds=60).lines] == [2, 1]
    assert diarygames.review(game.play("b2-c2"), seconds=60)[0].lost == 1
    assert str(finish(hints.find(game.state)).move) == "b2-b3"
    assert diarygames.match("dominoes", [19, 1], games=10, size=4).shares[0] > 0.5


def test_a_win_against_the_computer_raises_the_players_level_in_it(tab, clock):
    play = tab.start("", "human,auto", "dominoes")
    while not (game := play.table.game).result:
        typed(play, str(diarygames.analyse(game.state, seconds=60).best))
        clock.wait()
    assert game.result.winners == (0,)
    assert tab.device.results.rating(GAME).level > 1
    assert [bool(card.level) for card in LevelController(tab.device).view.cards] == [False, False, True]
    assert len(HomeController(tab.device).view.cards) == 3


def test_a_distant_friend_gets_its_moves_by_link(tab):
    link = send(tab.start("a1-a2", "human,remote", "dominoes"))
    assert listed(Tab().follow(link)) == "a1-a2"
