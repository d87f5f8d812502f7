"""How moves and endings are played out, and how a finger drags a line out."""

from itertools import pairwise

import pytest

from diarygames.control.board import synthesis
from diarygames.control.board.motion import Moment, motion
from diarygames.control.board.scene import Scene
from diarygames.core import Point
from diarygames.drawing.board import Sound
from diarygames.drawing.picture import Label, Lens
from diarygames.games.catalog import game_named
from diarygames.i18n import you
from diarygames.input.board_input import Pointer
from diarygames.storage.player.settings import PENCIL, confirms_touch
from tests.control.tabs import listed, tap, typed
from tests.playing import played
from tests.positions import DEAL, MIDDLE_GAME

OPENING = "c4-c8 a6-e6"
FIRST_ENCLOSURE = f"{OPENING} c8-d8 a6-a5 d8-d5"
WHOLE_GAME = played(("enclosures", (("size", "8"),)), seed=1)


def drag(play, *spots):
    first, *others = (Pointer(Point.parse(spot) if isinstance(spot, str) else spot, "touch", 0.8) for spot in spots)
    play.board.press(first)
    for pointer in others:
        play.board.move(pointer)
    parts = play.board.picture().parts
    play.board.release(others[-1])
    return [part for part in parts if isinstance(part, Lens)]


def finished(tab, **options):
    return tab.start(" ".join(map(str, WHOLE_GAME.moves)), size=8, **options)


@pytest.mark.parametrize(("start", "end"), [("c8", "f8"), ("c8", "c12"), ("c4", "a4")])
def test_a_line_that_is_dragged_out_shows_its_end_clear_of_the_finger_and_is_drawn_on_release(tab, start, end):
    play = tab.start(OPENING)
    [lens], frame = drag(play, start, end), play.board.picture().frame
    assert (listed(play), str(lens.source)) == (f"{OPENING} {start}-{end}", end)
    assert max(abs(there - here) for there, here in zip(lens.at, lens.source, strict=True)) > 2 * lens.radius
    assert frame.left < lens.at[0] - lens.radius and lens.at[1] + lens.radius < -frame.top


@pytest.mark.parametrize("spots", [((2.45, 7), (2.6, 7)), ("e8", "f8")], ids=["a rolling tap", "from stop to stop"])
def test_a_tap_that_slides_still_needs_confirming(tab, spots):
    play = tab.start(OPENING)
    tap(play, "c8")
    drag(play, *spots)
    assert (listed(play), play.board.view.is_pending) == (OPENING, True)


def test_a_dragged_chip_waits_for_a_player_who_has_asked_to_confirm(tab):
    tab.settings.set(confirms_touch(game_named("counterpoint")), True)
    play = tab.start(game="counterpoint", deal=DEAL)
    drag(play, "e2", "e4")
    assert (listed(play), play.board.view.is_pending) == ("", True)


def test_the_move_comes_first_and_the_score_changes_when_the_points_arrive(tab):
    found = tab.start(FIRST_ENCLOSURE).board.motion
    assert 400 < found.milliseconds < 700
    assert found.at(found.move / 2) == Moment(0.5, 0, None, (0, 0))
    assert found.at(found.move + found.effect / 2) == Moment(1, 0.5, None, (0, 0))
    assert (found.at(found.milliseconds), found.gains) == (Moment(), [(0, 1)])
    assert found.origin in [(2.5, 5.5), (2.5, 6.5)]


def test_only_a_first_enclosure_is_ringed_and_a_touch_clears_the_ring(tab):
    play = tab.start(FIRST_ENCLOSURE)
    assert [*map(str, play.board.drawing.ringed)] == ["c7", "c6"]
    tap(play, "k2")
    assert not play.board.drawing.ringed
    assert typed(play, "e6-e7 d5-b5").board.motion.gains and not play.board.drawing.ringed


def test_a_lone_players_rival_gets_no_ring(tab):
    game = tab.start(FIRST_ENCLOSURE).table.game
    rings = [motion(Scene(game, names, is_live=True), None, 1, False).ringed for names in ((you(), "B"), ("A", you()))]
    assert [*map(bool, rings)] == [True, False]


def test_with_pencil_and_paper_the_motion_gives_no_count_away(tab):
    tab.settings.set(PENCIL, True)
    found = tab.start(FIRST_ENCLOSURE).board.motion
    assert (found.effect, found.gains, found.ringed, found.sounds) == (0, (), (), [(0, Sound.PENCIL)])


def test_the_ending_counts_from_the_head_start_to_the_final_score_one_enclosure_at_a_time(tab):
    board = finished(tab, headstart="0 3").board
    moments = [board.motion.at(time) for time in range(0, int(board.motion.milliseconds), 20)]
    running = [*dict.fromkeys(tuple(moment.scores) for moment in moments)]
    green, red = WHOLE_GAME.state.scores
    assert green + red > 1 and (running[0], running[-1]) == ((0, 3), (green, red + 3))
    assert all(sum(later) == sum(earlier) + 1 for earlier, later in pairwise(running))
    written = [
        part.text for part in board.picture(moments[-1]).flattened() if isinstance(part, Label) and part.handwritten
    ]
    assert sorted(map(int, written)) == sorted([*range(1, green + 1), *range(4, red + 4)])


def test_stopping_counts_within_three_seconds_but_resigning_and_reopening_do_not_count(tab):
    play = tab.start(MIDDLE_GAME)
    play.early_end.stop()
    assert len(play.board.motion.areas) == sum(play.table.game.state.scores) and play.board.motion.milliseconds < 3000
    assert type(play)(play.device, play.table.id).board.motion.milliseconds == 0
    play = tab.start(MIDDLE_GAME)
    play.early_end.ask_to_resign()
    play.early_end.resign()
    assert play.table.game.result and not play.board.motion.areas


@pytest.mark.parametrize(("is_loss", "sound"), [(False, Sound.END), (True, Sound.LOSS)])
def test_the_last_sound_comes_after_the_count_and_tells_a_loss(is_loss, sound):
    previous = Scene(WHOLE_GAME.upto(len(WHOLE_GAME.moves) - 1), "AB")
    found = motion(Scene(WHOLE_GAME, "AB", is_live=True, is_loss=is_loss), previous, 1, True)
    assert [each for _, each in found.sounds] == [Sound.PENCIL, *[Sound.TICK] * sum(WHOLE_GAME.state.scores), sound]
    assert found.sounds[-1][0] == found.milliseconds


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_is_short_and_quiet_and_ends_without_a_click(sound):
    samples = synthesis.samples(sound)
    assert len(samples) < synthesis.SAMPLE_RATE and 0.03 < max(map(abs, samples)) < 0.25 and abs(samples[-1]) < 0.002
