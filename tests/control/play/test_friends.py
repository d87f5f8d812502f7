"""Distant friends: seats in later games, endings that cross, and playing on a call."""

import time

import pytest

from diarygames.control.play.sharing import SharingController
from diarygames.play.player import DISTANT, HERE
from diarygames.storage import trash
from tests.control.tabs import Tab, guide, listed, resigned, send, shown, status, typed
from tests.positions import DEAL
from tests.tables import entries, lines, table


def seated(device, link, seat):
    play = device.follow(link)
    play.friends.take_seats([seat])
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


def on_a_call(*plays):
    for play in plays:
        play.friends.begin_call()
    return plays


def test_a_link_that_corrects_one_move_does_not_change_the_players_own(call, ann, bob):
    first, second = on_a_call(*call)
    typed(first, "a6-d6 c8-f8")
    typed(second, "a6-e6 c8-g8")
    first = ann.follow(shown(second))
    assert listed(first) == "c4-c8 a6-e6" and "corrects move 2. They must take back move 3." in guide(first)
    assert listed(bob.follow(shown(typed(first, "c8-f8")))) == "c4-c8 a6-e6 c8-f8"


def test_a_move_that_was_entered_too_early_is_not_forced_on_the_friend(call, ann, bob):
    first, second = on_a_call(*call)
    second = bob.follow(shown(typed(first, "a6-d6")))
    assert listed(second) == "c4-c8" and "move 2 before you made it" in guide(second)
    first = ann.follow(shown(second))
    assert "does not have move 2" in guide(first) and first.view.can_undo


def test_a_third_friends_wrong_link_is_corrected_by_the_link_of_the_one_who_moved(ann, bob):
    first = ann.start("b1-c1", "human,remote,remote", "counterpoint", mode="three", deal=DEAL)
    link = send(first)
    first, second, third = on_a_call(first, seated(bob, link, 1), seated(Tab(), link, 2))
    right, wrong = map(str, first.table.game.state.legal_moves()[:2])
    for play, move in ((first, right), (second, right), (third, wrong)):
        typed(play, move)
    assert ann.follow(shown(third)).view.can_undo
    assert word(ann.follow(shown(second))) == word(second) and lines(ann.library) == [f"b1-c1 {right}"]


def test_a_resignation_on_a_call_is_sent(call, bob):
    first, second = (typed(play, "a6-e6") for play in on_a_call(*call))
    assert resigned(first).view.friends.send_label == "Send the result"
    second = bob.follow(send(first))
    assert second.view.result.outcome == "won" and not second.view.friends.send_label


def wins(play):
    return {row.label: [each.games for each in row.people] for row in play.view.result.tally}


def test_the_tally_follows_an_ending_that_comes_by_link(call, ann):
    first, second = call
    resigned(first).undo()
    assert [*wins(ann.follow(send(resigned(second)))).values()] == [*wins(second).values()] == [[1, 0]]


def test_a_date_that_was_once_wrong_does_not_move_later_games_out_of_today(call, ann, monkeypatch):
    _, second = call
    next_year = time.time() + 365 * 86_400
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: next_year)
        ann.start("c4-c8")
    assert wins(ann.reloaded().follow(send(resigned(second)))) == wins(second)


def test_games_from_before_there_was_a_tally_join_it(tab, clock):
    tab.put(entries(*(table("c4-c8", player1="Ann", player2="Bob").resign(0) for _ in range(3))))
    play = resigned(tab.start("c4-c8", player1="Ann", player2="Bob"))
    clock.wait(1)
    assert [*wins(play).values()][-1] == [1, 3]


def test_an_import_says_that_it_added_to_the_tally(ann, bob):
    resigned(ann.start("c4-c8", player1="Ann", player2="Bob"))
    bob.paste(ann.device.everything())
    assert "Added to the tally" in bob.device.take_remark()
