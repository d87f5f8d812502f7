"""The match of two games, and the head start."""

import pytest

from diarygames.control.library.games import GamesController
from diarygames.core import RecordError
from diarygames.core.words import plain
from diarygames.storage.player.settings import PENCIL
from tests.control.tabs import Tab, names, scores, send, shown, status, typed
from tests.positions import DEAL, LAST_SWITCH, MIDDLE_GAME

NAMES = {"player1": "Ann", "player2": "Bob"}
# The first switch scores 5, and one round ends the game.
SHORT = {"game": "counterpoint", "deal": DEAL, "rounds": "1", "match": "yes", **NAMES}
SCORES, QUIET, OTHER_QUIET = "e2-e4", "a1-b1", "a5-b5"


def next_game(tab, play):
    play.result.play_next_game()
    return tab.playing()


def test_the_second_game_has_the_same_deal_and_the_other_seats_and_the_total_decides(tab):
    first = tab.start(**SHORT)
    assert (first.view.title, status(first)[:35]) == ("Match: game 1", "The higher total of two games wins.")
    typed(first, f"{SCORES} {QUIET}")
    assert status(first).startswith("Ann wins, 5 to 0. Now change seats for game 2.")
    assert (first.view.result.next_game_label, first.view.result.offers_same_deal) == ("Play game 2", False)
    second = next_game(tab, first)
    assert (names(second), second.table.game.states[0]) == (["Bob", "Ann"], first.table.game.states[0])
    assert second.view.title == "Match: 0–5" and status(second).startswith("Game 1: Bob 0, Ann 5. Bob to move.")
    typed(second, f"{QUIET} {OTHER_QUIET}")
    assert status(second).startswith("Ann wins the match, 5 to 0. Game 2: A draw, 0 all.")
    rows = GamesController(tab.device).view.finished.rows
    assert {plain(row.standing) for row in rows} == {"Ann wins the match, 5 to 0", "Game 1 of 2 · Ann wins, 5 to 0"}
    assert second.view.result.next_game_label == "New match"
    again = next_game(tab, second)
    assert (again.view.title, names(again)) == ("Match: game 1", ["Ann", "Bob"])
    assert again.table.game.tags["Deal"] != DEAL


def test_the_running_total_follows_each_score_and_equal_totals_are_a_draw(tab):
    second = typed(next_game(tab, tab.start(f"{SCORES} {QUIET}", **SHORT)), SCORES)
    assert second.view.title == "Match: 5–5" and status(second).endswith("The match stands at 5, 5.")
    assert status(typed(second, QUIET)).startswith("The match is drawn, 5 all. Game 2: Bob wins, 5 to 0.")


def test_a_match_has_one_second_game_however_often_it_is_asked_for(tab):
    first = tab.start(f"{SCORES} {QUIET}", **SHORT)
    second = typed(next_game(tab, first), SCORES)
    assert next_game(tab, first).table == second.table and len(tab.library.summaries()) == 2


def test_partners_stay_together_and_change_sides(tab):
    first = tab.start(
        SCORES, "human,human,human,human", "counterpoint", mode="teams", deal=DEAL, target="5", match="yes", **NAMES
    )
    second = next_game(tab, first)
    assert (names(second)[1:3], second.view.title) == (["Ann", "Bob"], "Match: 0–5")
    second.early_end.stop()
    assert status(second).startswith("Ann and Player 4 win the match, 5 to 0.")


def test_distant_friends_play_a_match_by_link_and_both_see_its_total(tab):
    ann, bob = tab, Tab()
    bobs = typed(bob.follow(send(ann.start(SCORES, "human,remote", **SHORT))), QUIET)
    anns = next_game(ann, ann.follow(send(bobs)))
    bobs = typed(next_game(bob, bobs), QUIET)
    assert anns.table.id == bobs.table.id and anns.view.title == bobs.view.title == "Match: 0–5"
    link = send(typed(ann.follow(send(bobs)), OTHER_QUIET))
    for device in (bob, Tab()):
        assert status(device.follow(link)).startswith("Ann wins the match, 5 to 0.")


def test_both_games_against_my_level_are_against_one_level_and_the_next_match_moves_on(tab):
    first = tab.start("c3-e5", "human,auto", "counterpoint", match="yes", **LAST_SWITCH)
    assert "move up" in first.view.result.level_news
    second = next_game(tab, first)
    assert names(second) == ["Beginner", "You"]
    second.early_end.stop()
    assert status(second).startswith("You win the match, 5 to 0.")
    assert next_game(tab, second).table.players[1].level > 1


def test_a_lead_cannot_be_kept_by_resigning(tab):
    second = typed(next_game(tab, tab.start(f"{SCORES} {QUIET}", **SHORT)), QUIET)
    second.early_end.ask_to_resign()
    assert plain(second.view.resign_question) == "Does Ann resign the whole match?"
    second.early_end.resign()
    assert status(second).startswith("Bob wins the match. Ann resigned.")


def test_pencil_and_paper_hides_the_total_with_the_count(tab):
    first = tab.start(MIDDLE_GAME, match="yes")
    first.early_end.stop()
    tab.settings.set(PENCIL, True)
    second = typed(next_game(tab, first), MIDDLE_GAME)
    assert second.view.title == "Match: game 2" and "stands" not in status(second)
    second.early_end.stop()
    assert second.view.title == "Match: 15–15"


@pytest.mark.parametrize(
    "value", ["Final", "game 2, after 1-", "game 2, after ١-٢", f"game 2, after 1-{'9' * 5000}"], ids=len
)
def test_any_other_match_tag_is_only_a_note(tab, value):
    assert tab.paste(f'[Game "Enclosures"]\n[Match "{value}"]\nc4-c8') == ""
    assert tab.playing().view.title == "Enclosures"


def test_a_match_needs_two_sides(tab):
    with pytest.raises(RecordError, match="two sides"):
        tab.start("", "human,human,human", "counterpoint", mode="three", match="yes")


@pytest.mark.parametrize("match", ["no", "yes"])
def test_a_head_start_is_announced_and_goes_with_its_player_to_the_next_game(tab, match):
    play = tab.start(headstart="0 6", match=match, **NAMES)
    assert status(play).startswith("Head start: Bob 6. Ann to move.") and scores(play) == ["0", "6"]
    play.early_end.stop()
    again = Tab().follow(shown(next_game(tab, play)))
    assert (names(again), scores(again)) == (["Bob", "Ann"], ["6", "0"])
