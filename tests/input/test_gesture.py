from random import Random

import pytest

from diarygames import new_game
from diarygames.core import Point
from diarygames.core.words import plain
from diarygames.input.gesture import Gesture
from tests.playing import SETTINGS, label, played

DEAL = "BBRYR/PPPYB/RGGBP/GRYPR/GYBYG"
# Green's ends are e4 and e8, four steps apart.
JOINABLE = "c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8"


def begun(name, moves="", **options):
    game = new_game(name, **options).play_all(moves.split())
    return Gesture(game.kind.board, game.state)


def tap(gesture, *names, confirm=False):
    for name in names:
        gesture.press(Point.parse(name))
        move = gesture.release(Point.parse(name), confirm)
    return move and str(move)


def drag(gesture, start, end, confirm=False):
    gesture.press(Point.parse(start))
    gesture.drag(Point.parse(end))
    move = gesture.release(Point.parse(end), confirm)
    return move and str(move)


def test_two_taps_and_a_drag_choose_the_same_move():
    assert tap(begun("enclosures"), "c8", "c4") == "c4-c8"
    assert drag(begun("enclosures"), "c8", "c4") == "c4-c8"


def test_a_confirmed_move_takes_a_second_tap_on_the_same_point():
    gesture = begun("enclosures", "c4-c8 a6-e6")
    assert tap(gesture, "c8", "f8", confirm=True) is None
    assert tap(gesture, "g8", confirm=True) is None
    assert tap(gesture, "g8", confirm=True) == "c8-g8"


def test_a_tap_on_nothing_drops_the_preview_without_a_refusal():
    gesture = begun("enclosures", "c4-c8 a6-e6")
    assert tap(gesture, "c8", "f8", "k2", confirm=True) is None
    assert (gesture.move, gesture.refusal, str(gesture.selected)) == (None, "", "c8")


def test_dragging_away_and_back_to_the_previewed_point_does_not_confirm():
    gesture = begun("enclosures", "c4-c8 a6-e6")
    tap(gesture, "c8", "f8", confirm=True)
    gesture.press(Point.parse("f8"))
    gesture.drag(Point.parse("g8"))
    assert gesture.release(Point.parse("f8"), confirm=True) is None


def test_a_tap_on_the_other_open_end_only_selects_it():
    gesture = begun("enclosures", JOINABLE)
    assert tap(gesture, "e4", "e8") is None
    assert (str(gesture.selected), str(gesture.join), gesture.refusal) == ("e8", "e8-e4", "")
    assert drag(gesture, "e4", "e8") is None


def test_a_last_open_end_is_chosen_already_and_a_tap_keeps_it():
    gesture = begun("enclosures", "c3-c5 b4-f4 c5-b5 b4-b9")
    assert str(gesture.selected) == "c3"
    assert tap(gesture, "c3", "c1") == "c3-c1"


def test_a_cancelled_press_plays_nothing_and_leaves_the_choice_as_it_was():
    gesture = begun("enclosures", "c4-c8 a6-e6")
    tap(gesture, "c8")
    gesture.press(Point.parse("f8"))
    gesture.cancel()
    assert gesture.release(Point.parse("f8")) is None
    assert tap(gesture, "f8") == "c8-f8"


def test_a_second_tap_on_a_chip_puts_it_down():
    gesture = begun("counterpoint", deal=DEAL)
    tap(gesture, "a1", "a1")
    assert gesture.selected is None


@pytest.mark.parametrize(
    ("name", "moves", "taps", "rule"),
    [
        ("enclosures", "c4-c8 a6-e6", "a6", "open end of Green's own: c4 or c8"),
        ("enclosures", "c4-c8 a6-e6", "c8 k8", "at most 5 steps"),
        ("enclosures", "c4-c8 a6-e6", "c8 c7", "already drawn"),
        ("enclosures", "", "a2 a5", "edge"),
        ("enclosures", "c4-c8", "l12", "must cross the first"),
        ("counterpoint", "d2-d4", "a4", "Purple was just used"),
        ("counterpoint", "", "a5 b5", "Both chips are Blue"),
    ],
)
def test_a_refused_tap_names_the_rule(name, moves, taps, rule):
    gesture = begun(name, moves, **({"deal": DEAL} if name == "counterpoint" else {}))
    assert tap(gesture, *taps.split()) is None
    assert rule in plain(gesture.refusal)


def test_a_touch_snaps_to_a_legal_point_within_reach_and_no_farther():
    gesture = begun("enclosures", "c4-c8 a6-e6")
    tap(gesture, "c8")
    assert str(gesture.snap((5.1, 7.7), reach=0.8)) == "f8"
    assert str(gesture.snap((5.1, 7.7))) == "f9"
    assert str(gesture.snap((5, 8), reach=0.8)) == "f9"
    assert gesture.snap((-0.9, 3), reach=0.8) is None


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_any_fumbling_gives_only_legal_moves(setting):
    game, chance, found = played(setting, most=12), Random(1), 0
    for state in game.states[:-1]:
        gesture, legal = Gesture(game.kind.board, state), state.legal_moves()
        for _ in range(60):
            anywhere = Point(chance.randrange(state.size), chance.randrange(state.size))
            for point in chance.choice([chance.choice(legal), [anywhere], [None]]):
                chance.choice([gesture.press] * 4 + [gesture.hover, gesture.drag])(point)
                if move := gesture.release(point, confirm=chance.random() < 0.3):
                    assert move in legal
                    found += 1
    assert found
