import pytest

from diarygames.control.base import jobs
from diarygames.control.base.platform import Dialog
from diarygames.control.base.problem import Problem
from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.play import starting
from diarygames.control.play.controller import PlayController
from diarygames.core import Point
from diarygames.core.words import isolated
from diarygames.engine import engine
from diarygames.games.catalog import game_named
from diarygames.storage.player.settings import COACH, PENCIL, THINKING
from tests.control.tabs import Tab, click, guide, listed, names, scores, status, tap, typed
from tests.positions import DEAL, LAST_SWITCH, MIDDLE_GAME
from tests.tables import lines


def test_a_move_its_score_and_the_barred_colours_are_announced(tab):
    assert status(tab.start("e2-e4", game="counterpoint", deal=DEAL)) == (
        "Player 1 switched Red and Blue. Red line: 5 points for Player 1. The move was e2-e4. "
        "Player 2 to move. Red and Blue are barred. The score is 5, 0."
    )


def test_a_games_address_goes_on_with_its_unfinished_game_or_starts_one_against_the_beginner(tab):
    kind = game_named("enclosures")
    starting.resume(tab.device, kind)
    play, address = typed(tab.playing(), "c4-c8"), tab.address
    assert names(play) == ["You", "Beginner"]
    tab.go("#/")
    starting.resume(tab.device, kind)
    assert tab.history == [address, address]


def test_a_game_that_is_not_here_says_so(tab):
    with pytest.raises(Problem, match="not saved on this device"):
        PlayController(tab.device, "nothing")


def test_the_computer_answers_after_a_pause_and_undo_takes_back_its_reply_too(tab, clock):
    play = tab.start("c4-c8", "human,beginner")
    clock.wait(0.5)
    assert status(play) == "You drew a line. The move was c4-c8. Beginner is thinking…"
    clock.wait(0.3)
    assert "Beginner drew" in status(play) and lines(tab.library) == [listed(play)]
    play.undo()
    assert (listed(play), play.view.can_redo, play.view.can_undo) == ("", True, False)


def test_nobody_can_move_for_the_computer(tab):
    play = tab.start("c4-c8", "human,master")
    click(play, "a6", "e6")
    assert not play.board.type_move("a6-e6")
    assert (listed(play), status(play)) == ("c4-c8", "It is not your turn.")


@pytest.mark.parametrize(("act", "line"), [(PlayController.undo, ""), (PlayController.close, "c4-c8")])
def test_undo_or_leaving_cancels_the_search_and_its_answer_is_never_played(tab, clock, act, line):
    tab.is_busy = True
    play = tab.start("c4-c8", "human,beginner")
    clock.wait()
    assert tab.jobs == [jobs.choose_move]
    act(play)
    tab.is_busy = False
    clock.wait()
    assert (tab.jobs, lines(tab.library)) == ([], [line])


@pytest.mark.parametrize(
    ("level", "setting", "seconds"), [("19", "1", 60), ("19", "10", 60), ("master", "1", 1), ("master", "10", 10)]
)
def test_only_master_thinks_for_as_long_as_the_setting_says(tab, clock, monkeypatch, level, setting, seconds):
    allowed, think = [], engine.think

    def noting(state, level, seconds, may_overrun):
        allowed.append(seconds)
        return think(state, level, 0)

    monkeypatch.setattr(engine, "think", noting)
    tab.device.settings.set(THINKING, setting)
    tab.start("c4-c8", f"human,{level}")
    clock.wait()
    assert allowed == [seconds]


def test_a_run_of_computer_moves_can_be_skipped(tab, clock):
    play = tab.start(players="beginner,beginner", size="8")
    clock.wait(1.7)
    assert play.view.can_skip and not play.view.result.outcome
    play.opponent.skip_ahead()
    clock.wait(1.5)
    assert play.view.result.outcome


def test_computers_fill_any_seats_of_a_table_of_four(tab, clock):
    play = tab.start(players="casual,club,human,beginner", game="counterpoint", mode="four", rounds="1")
    clock.wait(5)
    assert len(play.table.game.moves) == 2 and "You are Player 3. Your move." in status(play)


def test_the_computers_move_gives_way_to_one_that_another_tab_stored_first(tab, clock):
    play, other = tab.start("c4-c8", "human,beginner"), Tab(tab.disk).library
    other.save(other.open(play.table.id).play("a6-e6"))
    clock.wait()
    assert lines(tab.library) == [listed(play)] == ["c4-c8 a6-e6"]


def test_a_second_tab_follows_the_first_and_one_that_slept_keeps_both_lines(tab):
    one, beside = tab.start("c4-c8"), Tab(tab.disk)
    beside.go(tab.address)
    two = beside.playing()
    typed(one, "a6-e6")
    two.refresh()
    assert listed(two) == "c4-c8 a6-e6"
    typed(one, "c8-f8")
    assert "Another tab changed this game" in status(typed(two, "c4-f4")) and beside.address != tab.address
    assert lines(Tab(tab.disk).library) == ["c4-c8 a6-e6 c4-f4", "c4-c8 a6-e6 c8-f8"]


def test_a_game_can_be_resigned_or_stopped_and_the_record_says_so(tab):
    play = tab.start("c4-c8")
    play.early_end.ask_to_resign()
    assert (tab.dialog, play.view.resign_question) == (Dialog.RESIGNING, "Does Red resign?")
    play.early_end.resign()
    assert (play.board.view.winners, tab.library.read(play.table.id).game.tags["Resigned"]) == ("0", "2")
    play.undo()
    play.early_end.stop()
    assert (play.board.view.winners, tab.library.read(play.table.id).game.tags["Stopped"]) == ("0 1", "yes")


def test_a_rematch_moves_the_players_on_and_can_keep_the_deal(tab):
    play = tab.start("e2-e4", game="counterpoint", deal=DEAL, target="5", player1="Ann", player2="Bob")
    assert status(play).startswith("Ann wins, 5 to 0")
    play.result.play_next_game(same_deal=True)
    again = tab.playing()
    assert names(again) == ["Bob", "Ann"] and status(typed(again, "e2-e4")).startswith("Bob wins, 5 to 0")


def test_pencil_and_paper_hides_the_count_and_hints_until_the_game_is_over(tab):
    play = tab.start(MIDDLE_GAME)
    assert play.view.can_hint
    tab.settings.set(PENCIL, True)
    play.refresh()
    assert (scores(play), play.view.can_hint, play.board.drawing.view.aids) == (["?", "?"], False, False)
    play.early_end.stop()
    assert (scores(play), play.board.drawing.view.aids) == (["8", "7"], True)


@pytest.mark.parametrize(
    ("coach", "players", "is_coached"),
    [
        ("beginner", "human,beginner", True),
        ("beginner", "human,club", False),
        ("never", "human,beginner", False),
        ("always", "human,human", True),
        ("always", "human,remote", False),
    ],
)
def test_the_coach_follows_its_setting_and_keeps_out_of_a_game_with_a_distant_friend(tab, coach, players, is_coached):
    tab.settings.set(COACH, coach)
    assert ("Coach: you can score" in guide(tab.start("", players, "counterpoint", deal=DEAL))) == is_coached


def test_the_first_hint_points_the_second_gives_the_move_and_the_game_is_marked_as_helped(tab, clock):
    play = tab.start(game="counterpoint", **LAST_SWITCH)
    assert not tab.library.read(play.table.id).helped
    play.hints.ask()
    clock.wait()
    assert guide(play).startswith("Look at this colour: Red.") and Point.parse("a3") in play.board.drawing.rings
    play.hints.ask()
    assert guide(play) == tab.heard == "Hint: c3-e5. This move wins the game."
    assert tab.library.read(play.table.id).helped


def test_a_hint_for_an_earlier_position_is_dropped(tab, clock):
    play, tab.is_busy = tab.start("c4-c8 a6-e6"), True
    play.hints.ask()
    clock.wait()
    assert tab.jobs == [jobs.find_hint]
    typed(play, "c8-f8")
    clock.wait()
    assert (tab.jobs, guide(play)) == ([], "Go on from one of your open ends.")


def test_hints_start_off_against_a_distant_friend_in_each_game(tab, clock):
    play = tab.start("", "human,remote", "counterpoint", **LAST_SWITCH)
    play.hints.ask()
    assert tab.dialog is Dialog.HINTS_OFF and not play.table.helped
    play.hints.allow()
    clock.wait()
    assert guide(play).startswith("Look at this colour: Red.")
    tab.start("", "human,remote").hints.ask()
    assert tab.dialog is Dialog.HINTS_OFF


def test_a_hint_takes_the_place_of_a_counted_enclosure_and_of_a_preview(tab, clock):
    play = tab.start(MIDDLE_GAME)
    play.hints.ask()
    clock.wait()
    for places, words in (([(3.5, 5.5)], "sides"), (["k11", "k10"], "Tap again")):
        tap(play, *places)
        assert words in guide(play)
        play.hints.ask()
        assert guide(play).startswith("Hint: ")


def test_lessons_are_offered_until_the_first_move_and_not_once_declined_or_after_a_game(tab):
    play = tab.start()
    assert play.view.offers_lessons and not typed(play, "c4-c8").view.offers_lessons
    assert tab.start().view.offers_lessons
    play.early_end.stop()
    assert not tab.start().view.offers_lessons
    other = tab.start(game="counterpoint")
    assert other.view.offers_lessons
    other.decline_lessons()
    assert not other.view.offers_lessons and not tab.start(game="counterpoint").view.offers_lessons


def test_with_full_storage_play_goes_on_under_a_warning_until_a_save_works(tab):
    notice, play, changes = UnsavedController(tab.device), tab.start(), []
    notice.on_change, tab.disk.room = lambda: changes.append(notice.view.cause), 0
    assert listed(typed(play, "c4-c8 a6-e6")) == "c4-c8 a6-e6" and not notice.is_safe_to_leave()
    tab.disk.room = 10_000
    assert notice.is_safe_to_leave() and changes == ["This browser’s storage is full.", ""]
    assert lines(Tab(tab.disk).library) == ["c4-c8 a6-e6"]


def test_a_name_is_isolated_wherever_it_stands_and_a_friend_called_you_is_not_the_player(tab):
    play = tab.start("c4-c8", "human,remote", player2="שרה")
    assert play.board.view.status.endswith(f" {isolated('שרה')} to move.")
    assert play.view.friends.send_label == f"Send to {isolated('שרה')}"
    play = tab.start("c4-c8", "human,human", player2="You")
    play.early_end.ask_to_resign()
    play.early_end.resign()
    assert status(play).startswith("Green wins. You resigned.") and isolated("You") in play.board.view.status


def test_what_cannot_be_used_after_the_game_is_not_offered(tab):
    def offered(play):
        return play.view.can_hint, play.board.scoreboard.is_going, play.view.can_stop

    play = tab.start("c4-c8")
    assert all(offered(play))
    play.early_end.stop()
    assert not any(offered(play)) and play.view.can_undo


def test_back_after_a_rematch_returns_to_the_result(tab):
    play = tab.start("c4-c8")
    play.early_end.stop()
    play.result.play_next_game()
    tab.back()
    assert tab.playing().view.result.outcome
