"""The result card, the ladder and the tally."""

import time
from calendar import timegm

import pytest

from diarygames.control.library.games import GamesController
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from tests.control.tabs import Tab, resigned, typed
from tests.positions import DEAL, LAST_SWITCH
from tests.tables import logged

WINS = "c3-e5"


@pytest.fixture
def set_time(monkeypatch):
    def set_time(day, hour):
        monkeypatch.setattr(time, "time", lambda: timegm((2027, 1, day, hour, 0, 0)))

    set_time(3, 20)
    return set_time


def won_by_first(tab, *people):
    names = {f"player{seat}": name for seat, name in enumerate(people, 1)}
    return tab.start(WINS, "human,human", "counterpoint", **LAST_SWITCH, **names)


def tally(play):
    rows = play.view.result.tally
    return [plain(f"{row.label}: " + ", ".join(f"{each.name} {each.games}" for each in row.people)) for row in rows]


def test_the_outcome_is_that_of_the_one_person_at_this_device(tab):
    drawn = tab.start("c4-c8", "human,club")
    drawn.early_end.stop()
    won, lost = tab.start(WINS, "human,club", "counterpoint", **LAST_SWITCH), resigned(tab.start("", "human,club"))
    cards = [play.view.result for play in (won, lost, drawn, won_by_first(tab), tab.start("c4-c8"))]
    assert [(card.outcome, card.headline, card.score) for card in cards] == [
        ("won", "You win", "5–0"),
        ("lost", "Club wins", ""),
        ("drawn", "A draw", "0–0"),
        ("ended", "Player 1 wins", "5–0"),
        (None, "", ""),
    ]
    assert [card.leads_to_review for card in cards] == [False, True, False, False, False]


def test_at_the_end_of_a_match_its_winner_is_lit_and_not_the_last_games(tab):
    tab.start("e2-e4", game="counterpoint", deal=DEAL, target="5", match="yes", player1="Ann").result.play_next_game()
    second = tab.playing()
    second.early_end.stop()
    assert second.table.game.result.winners == (0, 1)
    assert [plain(seat.name) for seat in second.board.scoreboard.seats if seat.is_lit] == ["Ann"]


def test_the_next_opponent_is_at_most_four_levels_above_the_last_whatever_the_rating(tab):
    kind = game_named("counterpoint")
    tab.put(logged(counterpoint=["18 won", "18 lost"] * 10))
    play = tab.start(WINS, "human,3", "counterpoint", **LAST_SWITCH)
    assert tab.device.results.rating(kind).level >= 18 and tab.device.next_level(kind) == 7
    assert play.view.result.new_level == "" and tab.start("", "human,auto", "counterpoint").table.players[1].level == 7


def test_going_up_a_level_gets_a_stamp(tab):
    card = tab.start(WINS, "human,auto", "counterpoint", **LAST_SWITCH).view.result
    assert (card.new_level, card.level_news, card.next_game_label) == (
        "Level 2",
        "You move up to level 2.",
        "Play level 2",
    )


def test_the_tally_follows_the_same_people_across_seats_games_and_evenings(tab, set_time):
    assert tally(won_by_first(tab, "Ann", "Bob")) == ["Wins tonight: Ann 1, Bob 0"]
    won_by_first(tab, "Ann", "Cy")
    set_time(4, 1)
    assert tally(resigned(tab.start(player1="bob", player2="Ann"))) == ["Wins tonight: bob 0, Ann 2"]
    set_time(10, 11)
    assert tally(won_by_first(tab, "Bob", "Ann")) == ["Wins today: Bob 1, Ann 0", "Wins ever: Bob 1, Ann 2"]


def test_a_game_is_counted_once_survives_deletion_and_is_in_the_export(tab, set_time):
    play = won_by_first(tab, "Ann", "Bob")
    play.undo()
    typed(play, WINS)
    tab.playing()
    GamesController(tab.device).delete(play.table.id)
    other = Tab()
    for _ in range(2):
        assert other.paste(tab.device.everything()) == ""
    for device in (tab, other):
        assert tally(won_by_first(device, "Bob", "Ann")) == ["Wins tonight: Bob 1, Ann 1"]


def test_a_game_that_is_taken_back_and_ends_otherwise_counts_as_it_ended_last(tab, set_time):
    play = won_by_first(tab, "Ann", "Bob")
    play.undo()
    assert tally(resigned(play)) == ["Wins tonight: Ann 0, Bob 1"]


def test_people_without_names_keep_their_wins_as_rematches_move_them_round(tab, set_time):
    won_by_first(tab)
    play = resigned(tab.start())
    for expected in ("Green 1, Red 1", "Green 1, Red 2", "Green 2, Red 2"):
        play.result.play_next_game()
        play = resigned(tab.playing())
        assert tally(play) == [f"Wins tonight: {expected}"]


def test_somebody_elses_game_is_not_counted(tab, set_time):
    other = Tab()
    other.paste(won_by_first(tab, "Ann", "Bob").table.record.dump())
    assert tally(other.playing()) == []
