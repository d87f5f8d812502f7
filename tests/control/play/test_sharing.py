"""Playing by link, between devices that each have a `Tab`."""

import pytest

from diarygames import load
from diarygames.control.base.platform import Dialog
from diarygames.control.base.problem import Problem
from diarygames.control.library.games import GamesController
from diarygames.control.play.sharing import SharingController
from diarygames.core.words import plain
from diarygames.play.player import DISTANT, HERE
from diarygames.records.link.reader import from_link
from tests.control.tabs import guide, listed, names, send, shown, status, typed
from tests.positions import DEAL, LAST_SWITCH
from tests.tables import lines, seated


def people(play):
    return [plain(person.name) for person in play.view.friends.people]


def test_two_friends_play_by_link_and_the_first_answer_says_who_one_is(ann, bob):
    first = ann.start("c4-c8", "human,remote", player1="Ann", player2="Bob")
    assert plain(first.view.friends.send_label) == "Send to Bob" and first.view.can_undo
    second = bob.follow(send(first))
    assert (first.view.friends.send_label, first.view.can_undo, first.view.friends.awaits_reply) == (
        "Send again",
        False,
        True,
    )
    assert not (first.view.can_undo or first.view.can_redo or first.view.can_hint)
    assert not first.board.type_move("a6-e6") and status(first) == "It is not your turn."
    assert people(second) == ["Ann", "Bob"] and status(second) == "Ann drew a line. The move was c4-c8. Bob to move."
    assert typed(second, "a6-e6").table.players == (DISTANT, HERE) and people(second) == []
    assert ann.paste(f"Your go! {send(second)}.") == ""
    first = ann.playing()
    first.early_end.ask_to_resign()
    first.early_end.resign()
    assert first.view.friends.send_label == "Send the result"
    assert "Ann resigned" in status(bob.follow(send(first)))
    assert lines(ann.library) == lines(bob.library) == ["c4-c8 a6-e6"]


def test_the_third_of_three_who_opens_the_link_first_waits(ann, bob):
    link = send(ann.start("e2-e4", "human,remote,remote", "counterpoint", mode="three", deal=DEAL))
    third = bob.follow(link)
    assert people(third) == ["Player 1", "Player 2", "Player 3"] and not third.board.type_move("a1-b1")
    third.friends.take_seats([2])
    again = bob.follow(link)
    assert (again.table.players, people(again), again.view.friends.is_unsent) == (
        seated("remote remote human"),
        [],
        False,
    )
    assert not again.board.type_move("a1-b1")


def test_ones_own_link_in_another_browser_gives_ones_own_seat(ann, bob):
    own = bob.follow(send(ann.start("c4-c8", "human,remote")))
    own.friends.take_seats([0])
    assert names(own) == ["You", "Red"] and own.view.friends.awaits_reply and not own.view.can_undo


def test_a_device_can_just_watch_and_change_its_mind(ann, bob):
    first = ann.start("c4-c8", "human,remote")
    bob.follow(send(first)).friends.take_seats([])
    watching = bob.follow(shown(first))
    assert "watching" in guide(watching) and not watching.board.type_move("a6-e6")
    view = watching.view
    assert not (view.friends.people or view.friends.send_label or view.can_stop or view.can_resign or view.can_hint)
    sharing = SharingController(watching)
    sharing.ask_seats()
    sharing.switch_seat("1", True)
    sharing.set_seats()
    assert typed(watching, "a6-e6").view.friends.send_label == "Send to Green"


def test_the_computer_moves_only_on_the_device_of_whoever_moved_last(ann, bob, clock):
    first = ann.start("e2-e4", "human,beginner,remote", "counterpoint", mode="three", deal=DEAL)
    second = bob.follow(shown(first))
    second.friends.take_seats([2])
    clock.wait()
    assert (len(first.table.game.moves), listed(second)) == (2, "e2-e4")
    assert "Beginner to move." in status(second) and listed(bob.follow(send(first))) == listed(first)


def test_a_game_against_the_computer_waits_until_somebody_takes_the_seat(ann, bob, clock):
    copy = bob.follow(shown(ann.start("c4-c8", "human,beginner")))
    clock.wait()
    assert (people(copy), listed(copy)) == (["Green"], "c4-c8")
    copy.friends.take_seats([0])
    clock.wait()
    assert len(copy.table.game.moves) == 2 and copy.table.helped


@pytest.mark.parametrize("name", ["Club AI", " Master  AI "])
def test_a_friend_with_a_computers_name_stays_a_person(ann, bob, name):
    assert people(bob.follow(send(ann.start("c4-c8", "human,remote", player2=name))))[1] == " ".join(name.split())


@pytest.mark.parametrize("seat", [None, 1])
def test_the_rematch_of_a_finished_game_from_a_link_is_a_distant_game(ann, bob, seat):
    first = ann.start("c4-c8", "human,remote")
    first.early_end.resign()
    finished = bob.follow(send(first))
    if seat:
        finished.friends.take_seats([seat])
    finished.result.play_next_game()
    again = bob.playing()
    assert (again.table.players, people(again)) == (
        ((HERE, DISTANT), []) if seat else ((DISTANT, DISTANT), ["Green", "Red"])
    )


@pytest.mark.parametrize("is_move_sent", [True, False])
def test_a_resignation_that_crosses_with_a_move_gives_one_finished_game(ann, bob, is_move_sent):
    first = ann.start("c4-c8", "human,remote")
    second = typed(bob.follow(send(first)), "a6-e6")
    move = send(second) if is_move_sent else shown(second)
    first.early_end.ask_to_resign()
    first.early_end.resign()
    second, first = bob.follow(send(first)), ann.follow(move)
    assert first.table.game == second.table.game and first.table.game.result == ((1,), "Green resigned.")
    assert lines(ann.library) == lines(bob.library) == ["c4-c8 a6-e6"]
    assert (first.view.can_undo, first.view.friends.is_unsent, second.view.friends.is_unsent) == (
        False,
        False,
        not is_move_sent,
    )
    assert "crossed" in guide(first)


def test_two_who_both_press_rematch_get_one_new_game_with_one_deal(ann, bob):
    first = ann.start("c3-e5", "human,remote", "counterpoint", **LAST_SWITCH)
    second = bob.follow(send(first))
    second.friends.take_seats([1])
    first.result.play_next_game()
    second.result.play_next_game()
    one, other = ann.playing(), bob.playing()
    assert one.table.game == other.table.game and one.table.game.tags["Deal"] != LAST_SWITCH["deal"]
    other.play(other.table.game.state.legal_moves()[0])
    assert listed(ann.follow(send(other))) == listed(other)
    first.result.play_next_game()
    assert (listed(ann.playing()), len(ann.library.summaries())) == (listed(other), 2)


def test_a_rematch_that_has_arrived_first_is_the_one_that_is_taken(ann, bob):
    first = ann.start("c4-c8", "human,remote")
    first.early_end.stop()
    second = bob.follow(send(first))
    second.friends.take_seats([1])
    second.result.play_next_game()
    ann.follow(send(typed(bob.playing(), "d4-d8")))
    first.result.play_next_game()
    assert (listed(ann.playing()), ann.playing().table.players) == ("d4-d8", (DISTANT, HERE))


@pytest.mark.parametrize("players", ["human,human", "human,remote", "human,club"])
def test_showing_a_game_changes_nothing_here(ann, clock, players):
    ann.is_busy = True
    sharing, before = SharingController(ann.start("c4-c8", players)), dict(ann.disk.items)
    sharing.share()
    sharing.copy()
    clock.wait()
    assert (sharing.view.share_panel.result, ann.disk.items) == ("Copied.", before)
    assert ann.clipboard == sharing.view.share_panel.text and len(from_link(ann.clipboard).moves) == 1


def test_a_move_counts_as_sent_when_it_is_copied_and_not_when_a_panel_or_a_sheet_opens(ann, clock):
    play, ann.sheet_works, ann.can_copy = ann.start("c4-c8", "human,remote", player2="Bob"), True, False
    sharing = SharingController(play)
    sharing.send()
    sharing.open_share_sheet()
    clock.wait()
    assert (
        ann.sheets == [f"Your move in Enclosures, Bob.\n{sharing.view.share_panel.text}"]
        and ann.dialog is Dialog.SHARED
    )
    sharing.copy()
    clock.wait()
    assert "would not copy" in sharing.view.share_panel.result and play.view.can_undo and sharing.view.is_unsent
    ann.can_copy = True
    sharing.copy()
    clock.wait()
    assert not play.view.can_undo and not sharing.view.is_unsent and send(play) == ann.clipboard


def test_a_sheet_that_fails_says_so_and_there_is_no_button_for_one_that_is_missing(ann, clock):
    sharing = SharingController(ann.start("c4-c8"))
    sharing.share()
    assert not sharing.view.share_panel.can_share
    ann.sheet_works = False
    sharing.open_share_sheet()
    clock.wait()
    assert "would not share" in sharing.view.share_panel.result


def test_a_link_never_overwrites_a_longer_or_a_different_game(ann):
    first = send(ann.start("c4-c8", "human,remote"))
    ann.follow(from_link(first).play("a6-e6").link())
    before = dict(ann.disk.items)
    assert "earlier position" in guide(ann.follow(first)) and ann.disk.items == before
    other = ann.follow(from_link(first).play("b5-f5").link())
    assert "differs from your game at move 2, so both are kept" in guide(other) and other.table.players == (
        HERE,
        DISTANT,
    )
    assert lines(ann.library) == ["c4-c8 a6-e6", "c4-c8 b5-f5"]


def test_a_link_cut_short_says_so_and_stores_nothing(ann, bob):
    with pytest.raises(Problem, match="cut short"):
        bob.follow(shown(ann.start("c4-c8 a6-e6"))[:-4])
    assert bob.disk.items == {}


def test_a_record_that_is_pasted_after_two_more_moves_is_the_same_game(ann, clock):
    play = ann.start("c4-c8")
    (sharing := SharingController(play)).copy_record()
    clock.wait()
    assert sharing.view.share_panel.result == "The record is copied."
    typed(play, "a6-e6 c8-f8")
    ann.paste(ann.clipboard)
    assert lines(ann.library) == [listed(ann.playing())] == ["c4-c8 a6-e6 c8-f8"]


def test_a_record_that_cannot_be_copied_is_shown_and_a_download_promises_nothing(ann, clock):
    play, ann.can_copy = ann.start(players="human,club"), False
    sharing = SharingController(play)
    sharing.copy_record()
    clock.wait()
    assert load(sharing.view.share_panel.text).names == ("Green", "Club AI")
    sharing.download_record()
    assert [*ann.downloads.values()] == [sharing.view.share_panel.text]
    assert sharing.view.share_panel.result.startswith("If no file arrives")


def test_a_win_that_is_looked_back_through_and_pasted_again_is_still_a_win(ann):
    play = ann.start("c3-e5", "human,club", "counterpoint", **LAST_SWITCH)
    record = play.table.record.dump()
    play.undo()
    ann.paste(record)
    assert [each.outcome for each in ann.library.summaries()] == ["club won"]


@pytest.mark.parametrize("is_emptied", [False, True])
def test_a_finished_game_from_a_file_seats_the_computer_and_its_result_can_be_restored(ann, is_emptied):
    play = ann.start("c3-e5", "human,club", "counterpoint", **LAST_SWITCH)
    export, games = ann.device.everything(), GamesController(ann.device)
    games.delete(f"game:{play.table.id}")
    ann.paste(play.table.record.dump())
    assert names(ann.playing()) == ["You", "Club"] and [each.outcome for each in ann.library.summaries()] == [""]
    ann.playing().result.play_next_game()
    assert ann.playing().table.players == seated("club human")
    if is_emptied:
        games.empty_trash()
        ann.paste(export)
    games.restore(GamesController(ann.device).view.deleted.rows[0].key)
    assert sorted(each.outcome for each in ann.library.summaries()) == ["", "club won"]


def test_a_link_that_is_too_long_for_a_qr_code_is_still_shown(ann):
    play = ann.start("c4-c8", player1="".join(chr(0x4E00 + 7 * number) for number in range(900)))
    (sharing := SharingController(play)).share()
    assert (
        sharing.view.share_panel.qr.path is None and load(sharing.view.share_panel.text).moves == play.table.game.moves
    )
