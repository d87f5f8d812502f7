"""Distant friends: seats in later games, endings that cross, and playing on a call."""

import pytest

from diarygames.control.play.sharing import SharingController
from diarygames.play.player import DISTANT, HERE
from diarygames.storage import trash
from tests.control.tabs import Tab, guide, listed, send, shown, status, typed
from tests.positions import DEAL
from tests.tables import lines


@pytest.fixture
def ann(tab):
    return tab


@pytest.fixture
def bob(clock):
    return Tab()


def seated(device, link, seat):
    play = device.follow(link)
    play.friends.take_seats([seat])
    return play


def resigned(play):
    play.early_end.ask_to_resign()
    play.early_end.resign()
    return play


def entered(play, move):
    play.friends.enter_their_move()
    return typed(play, move)


def word(play):
    return play.view.friends.check_word


@pytest.fixture
def call(ann, bob):
    first = ann.start("c4-c8", "human,remote")
    return first, seated(bob, send(first), 1)


@pytest.mark.parametrize("options", [{}, {"match": "yes"}])
def test_a_device_that_has_the_game_before_knows_its_seat_in_the_next_and_says_so(ann, bob, options):
    first = ann.start("e2-e4", "human,remote", "counterpoint", deal=DEAL, target="5", **options)
    seated(bob, send(first), 1)
    first.result.play_next_game()
    second = bob.follow(send(ann.playing()))
    assert second.table.players == (HERE, DISTANT) and not second.view.friends.people
    assert "You are Player 1. Your move." in status(second) and "You are Player 2." in status(ann.playing())
    assert Tab().follow(shown(second)).view.friends.people


def test_the_next_game_waits_until_the_result_is_sent_and_a_missed_result_is_asked_for(ann, bob):
    first = ann.start("", "human,remote", "counterpoint", deal=DEAL, target="5", match="yes")
    seated(bob, shown(first), 1)
    typed(first, "e2-e4").result.play_next_game()
    assert not first.view.result.next_game_label and len(ann.library.summaries()) == 1
    send(first)
    first.result.play_next_game()
    assert "Ask for the link with its result" in guide(bob.follow(send(ann.playing())))


def test_a_resignation_that_crosses_moves_among_three_is_sent_on_until_all_agree(ann, bob):
    deal, cy = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB", Tab()
    first = ann.start("b1-c1", "human,remote,remote", "counterpoint", mode="three", deal=deal)
    second = typed(seated(bob, send(first), 1), "d1-e1")
    third = typed(seated(cy, send(second), 2), "e4-e5")
    moves, resignation = send(third), send(resigned(first))
    early, whole = bob.follow(resignation), ann.follow(moves)
    assert early.table.game.result.winners != whole.table.game.result.winners
    assert whole.view.friends.is_unsent and cy.follow(resignation).view.friends.is_unsent
    link = send(whole)
    for device in (bob, cy):
        play = device.follow(link)
        assert play.table.game == whole.table.game and listed(play) == "b1-c1 d1-e1 e4-e5"


def test_a_distant_games_record_on_a_new_phone_asks_for_the_seat_and_can_be_sent(call, clock):
    first, second = call
    SharingController(typed(second, "a6-e6")).copy_record()
    new_phone = Tab()
    assert new_phone.paste(second.platform.clipboard) == ""
    play = new_phone.playing()
    assert len(play.view.friends.people) == 2 and "Distant" not in play.table.game.tags
    play.friends.take_seats([1])
    assert listed(first.platform.follow(send(play))) == "c4-c8 a6-e6"


def test_nobody_moves_for_a_friend_without_choosing_to_and_the_choice_is_for_one_turn(call):
    first, _ = call
    assert first.view.friends.can_enter and not first.board.type_move("a6-e6")
    typed(entered(first, "a6-e6"), "c8-f8")
    assert first.table.players == (HERE, DISTANT) and not first.board.type_move("e6-e3")
    assert first.view.friends.is_unsent


def test_a_whole_call_needs_no_links_and_lasts_through_a_reload(call, ann):
    for play in call:
        play.friends.begin_call()
    words = []
    for move in ("a6-e6", "c8-f8", "e6-e3"):
        assert len({word(typed(play, move)) for play in call}) == 1
        assert not any(play.view.friends.send_label for play in call)
        words.append(word(call[0]))
    assert len(set(words)) == 3
    again = typed(ann.reloaded().playing(), "f8-f5 e3-h3")
    again.friends.end_call()
    assert not typed(again, "f5-h5").board.scene.active


def test_a_move_that_was_misheard_shows_in_the_words_and_can_be_taken_back_alone(call):
    first, second = call
    assert word(typed(second, "a6-e6")) != word(entered(first, "a6-d6"))
    first.undo()
    assert listed(first) == "c4-c8" and not (first.view.can_undo or first.board.scene.active)
    assert word(entered(first, "a6-e6")) == word(second)


def test_a_link_settles_it_for_the_board_on_which_the_move_was_made(call, ann, bob):
    first, second = call
    typed(entered(first, "a6-d6"), "c8-f8")
    entered(typed(second, "a6-e6"), "c8-f8")
    kept = bob.follow(shown(first))
    assert lines(bob.library) == ["c4-c8 a6-e6 c8-f8"] and "your move 2 wrongly" in guide(kept)
    mended = ann.follow(shown(kept))
    assert lines(ann.library) == ["c4-c8 a6-e6 c8-f8"] and "corrects move 2" in guide(mended)
    assert word(mended) == word(kept) and len(trash.contents(ann.device.store)) == 1
