"""Games on the clock."""

import time

import pytest

from diarygames import RecordError, load
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from tests.control.tabs import Tab, guide, listed, shown, status, typed
from tests.positions import DEAL, LAST_SWITCH


def dials(play):
    return [each.dial.time for each in play.seat_controls]


def test_clocks_start_after_the_first_move_and_each_move_adds_the_increment(tab, clock):
    play = tab.start(timecontrol="300+3")
    clock.wait(5)
    assert dials(play) == ["5:00", "5:00"]
    typed(play, "c4-c8")
    clock.wait(10)
    assert dials(play) == ["5:03", "4:50"]
    typed(play, "a6-e6")
    clock.wait(4)
    assert dials(play) == ["4:59", "4:53"]


def test_ticking_changes_nothing_but_the_dials(tab, clock):
    play, ticks, changes = tab.start("c4-c8", timecontrol="60+0"), [], []
    clock.wait(0.5)
    play.clocks.on_tick, play.on_change = lambda: ticks.append(dials(play)[1]), lambda: changes.append(1)
    scene, heard = play.board.scene, tab.heard
    clock.wait(3)
    assert ticks == ["0:59", "0:58", "0:57"] and not changes and play.board.scene is scene and tab.heard == heard


def test_running_out_ends_the_game_for_good_and_the_record_and_the_link_say_why(tab, clock):
    play = tab.start("c4-c8", timecontrol="5+0", player1="Ann", player2="Bob")
    clock.wait(5.2)
    assert status(play).startswith("Ann wins. Bob ran out of time.") and dials(play) == ["0:05", "0:00"]
    assert not play.view.can_undo and not tab.is_awake
    for text in (play.table.record.dump(), shown(play)):
        assert (load(text).tags["OutOfTime"], load(text).result) == ("2", ((0,), "Bob ran out of time."))


def test_a_move_that_comes_too_late_loses_on_time_before_the_next_tick(tab, clock):
    play = tab.start("c4-c8", timecontrol="2+5")
    clock.now += 3
    assert listed(typed(play, "a6-e6")) == "c4-c8" and play.table.game.tags["OutOfTime"] == "2"


def test_undo_gives_no_time_back_and_a_move_made_again_earns_no_more(tab, clock):
    play = tab.start("c4-c8", timecontrol="60+5")
    clock.wait(20)
    typed(play, "a6-e6")
    for _ in range(3):
        play.undo()
        assert dials(play) == ["1:05", "0:45"]
        typed(play, "a6-e6")
    assert dials(play) == ["1:05", "0:45"]


@pytest.mark.parametrize("way", ["pause", "hide", "leave", "sleep"])
def test_the_clocks_stand_while_the_game_is_paused_or_not_on_the_screen(tab, clock, way):
    play = tab.start("c4-c8", timecontrol="60+0")
    clock.wait(7)
    if way == "sleep":
        clock.now += 3600
    else:
        {"pause": play.clocks.pause_or_resume, "hide": lambda: play.clocks.set_visible(False), "leave": play.close}[
            way
        ]()
        clock.wait(70)
    clock.wait(0)
    assert dials(play) == dials(tab.reloaded().playing()) == ["1:00", "0:53"] and play.table.next_player


def test_a_pause_lasts_through_a_reload_and_no_move_can_be_made_in_it(tab, clock):
    tab.start("c4-c8", timecontrol="60+0").clocks.pause_or_resume()
    play = (tab := tab.reloaded()).playing()
    assert play.view.is_paused and not play.board.type_move("a6-e6") and not tab.is_awake
    play.clocks.pause_or_resume()
    clock.wait(2)
    assert dials(typed(play, "a6-e6")) == ["1:00", "0:58"] and tab.is_awake


def test_a_tab_that_is_killed_loses_only_the_last_seconds_and_an_export_has_the_clocks(tab, clock):
    tab.start("c4-c8", timecontrol="60+0")
    clock.wait(32)
    assert dials(tab.reloaded().playing())[1] in ("0:30", "0:29", "0:28")
    (other := Tab()).paste(tab.device.everything())
    other.go(tab.address)
    assert dials(other.playing())[1] in ("0:30", "0:29", "0:28")


def test_the_systems_time_does_not_matter(tab, clock, monkeypatch):
    play, real = tab.start("c4-c8", timecontrol="60+0"), time.time()
    for shift in (3600, -3600):
        monkeypatch.setattr(time, "time", lambda shift=shift: real + shift)
        clock.wait(2)
    assert dials(play) == ["1:00", "0:56"]


def test_partners_share_a_clock_and_the_computer_has_none(tab, clock):
    tab.is_busy = True
    play = tab.start("e2-e4", "human,human,human,club", "counterpoint", mode="teams", deal=DEAL, timecontrol="60+2")
    clock.wait(3)
    assert dials(play) == ["1:02", "0:57", "1:02", ""]
    for _ in range(2):
        typed(play, str(play.table.game.state.legal_moves()[0]))
    clock.wait(3)
    assert dials(play) == ["1:04", "0:59", "1:04", ""]


def test_a_screen_reader_can_ask_for_the_times(tab, clock):
    play = tab.start("c4-c8", timecontrol="65+0")
    clock.wait(4)
    play.clocks.read_aloud()
    assert guide(play) == plain(tab.heard) == "Green has 1 minute and 5 seconds. Red has 1 minute and 1 second."


def test_a_game_on_the_clock_leaves_the_level_alone_and_its_rematch_has_fresh_clocks(tab, clock):
    play = tab.start("c3-e5", "human,club", "counterpoint", timecontrol="300 3", **LAST_SWITCH)
    assert play.view.result.level_news == "Games on the clock do not count for your level."
    assert tab.device.next_level(game_named("counterpoint")) == 1
    play.result.play_next_game()
    assert dials(tab.playing()) == ["", "5:00"]


@pytest.mark.parametrize(
    ("players", "value", "cause"),
    [
        ("human,human", "blitz", "such as 300"),
        ("human,human", "0+5", "such as 300"),
        ("human,remote", "60+0", "one device"),
    ],
)
def test_a_clock_that_cannot_be_had_is_refused_with_the_cause(tab, players, value, cause):
    with pytest.raises(RecordError, match=cause):
        tab.start(players=players, timecontrol=value)


def test_any_other_time_control_in_a_record_is_only_a_note(tab):
    tab.paste('[Game "Enclosures"] [TimeControl "40/9000"] c4-c8')
    assert dials(tab.playing()) == ["", ""] and tab.playing().table.game.tags["TimeControl"] == "40/9000"


def test_out_of_time_in_three_ends_the_game_and_the_best_of_the_others_wins():
    game = load(f'[Game "Counterpoint"] [Mode "three"] [Deal "{DEAL}"] e2-e4 [OutOfTime "3"]')
    assert (game.state.scores, game.result.winners) == ((0, 0, 5), (0, 1))
    with pytest.raises(RecordError, match="both Resigned and OutOfTime"):
        load('[Game "Enclosures"] [Resigned "1"] [OutOfTime "2"]')


def test_the_board_stands_still_during_a_pause(tab, clock):
    play = tab.start("c4-c8", "human,1", timecontrol="60+0")
    play.clocks.pause_or_resume()
    clock.wait(3)
    play.undo()
    assert len(play.table.game.moves) == 1 and not play.view.can_undo
    play.clocks.pause_or_resume()
    clock.wait(3)
    assert len(play.table.game.moves) == 2
