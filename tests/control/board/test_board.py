"""The board that every screen with one composes, through the screen of play."""

import pytest

from diarygames.control.base.platform import Dialog
from diarygames.control.board.scene import listed_move
from diarygames.control.play.controller import PlayController
from diarygames.core import Move, Point
from diarygames.core.words import plain
from diarygames.drawing.board import Sound
from diarygames.games.catalog import game_named
from diarygames.input.board_input import Pointer
from diarygames.storage.player.settings import PENCIL, SOUND, confirms_touch
from tests.control.tabs import click, guide, listed, scores, status, tap, typed
from tests.games.reading import on_screen
from tests.playing import played
from tests.positions import DEAL, MIDDLE_GAME

OPENING = "c4-c8 a6-e6"
WHOLE_GAMES = [
    ("enclosures", (("size", "8"),)),
    *(("counterpoint", (("mode", mode), ("target", "6"))) for mode in ("duel", "teams", "three", "four")),
]


@pytest.mark.parametrize("setting", WHOLE_GAMES, ids=lambda setting: setting[1][0][1])
def test_a_whole_game_by_clicks(tab, setting):
    game = played(setting, seed=1)
    tags = {tag.lower(): value for tag, value in game.tags.items() if tag != "Game"}
    play = tab.start(players=",".join(["human"] * len(game.names)), game=setting[0], **tags)
    for state, move in zip(game.states, game.moves, strict=False):
        click(play, move.start)
        if move.end in {other.start for other in state.legal_moves()} and not game.kind.board.either_way(state):
            play.board.confirm()
        else:
            click(play, move.end)
    assert play.table.game.moves == game.moves
    assert scores(play) == [str(score) for score in game.state.scores]
    assert play.board.view.winners == " ".join(map(str, game.state.winners))
    assert play.board.view.status == game.result.reason


def test_a_click_on_the_other_end_selects_it_and_joining_takes_the_button(tab):
    play = tab.start("c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8")
    click(play, "e4", "e8")
    assert (len(play.table.game.moves), play.board.view.confirm_label) == (6, "Join my ends and stop")
    play.board.confirm()
    assert listed(play).endswith("e8-e4") and "Green is stopped" in status(play)


def test_hovering_previews_the_score_and_counts_the_sides_of_an_enclosure(tab):
    play = tab.start(MIDDLE_GAME)
    play.board.move(Pointer((9.5, 6.5)))
    assert guide(play) == "Green 3 sides, Red 5."
    click(play, "k11")
    play.board.move(Pointer(Point.parse("k8")))
    assert guide(play) == "k11-k8: It makes the score 9 to 7."
    play.board.move(Pointer(None))
    assert guide(play).startswith("Choose where to stop")


def test_a_touch_previews_and_only_a_second_tap_on_that_point_plays(tab):
    play = tab.start(OPENING)
    tap(play, "c8", "f8", "g8", "k2", "g8")
    assert (listed(play), play.board.view.confirm_label) == (OPENING, "Draw the line")
    assert guide(play).endswith("Tap again to play it.")
    tap(play, "g8")
    assert listed(play) == f"{OPENING} c8-g8"


def test_counterpoint_plays_at_a_touch_until_its_setting_asks_to_confirm(tab):
    play = tab.start(game="counterpoint", deal=DEAL)
    tap(play, "e2", "e4")
    tab.settings.set(confirms_touch(game_named("counterpoint")), True)
    tap(play, "a1", "b1")
    assert listed(play) == "e2-e4"
    play.board.confirm()
    assert listed(play) == "e2-e4 a1-b1"


@pytest.mark.parametrize(
    "slip", [lambda play: play.board.move(Pointer(None)), lambda play: play.board.cancel(), PlayController.undo]
)
def test_a_press_that_slips_or_outlasts_its_position_plays_nothing(tab, slip):
    play = tab.start(f"{OPENING} c8-d8 e6-e7 d8-d9")
    play.board.press(Pointer(Point.parse("a6")))
    play.board.move(Pointer(Point.parse("a3")))
    slip(play)
    play.board.release(Pointer(Point.parse("a3")))
    assert "a6-a3" not in listed(play)


def test_a_refused_move_says_why_until_the_next_try(tab):
    play = tab.start(OPENING)
    assert not play.board.type_move("c8-k8")
    assert "at most 5 steps" in status(play) and play.board.view.is_refused
    click(play, "h3")
    assert "A line starts from an open end of Green's own" in status(play)
    click(play, "c8")
    assert status(play) == "Red drew a line. The move was a6-e6. Green to move."
    assert listed(typed(play, "F8C8")) == f"{OPENING} c8-f8"


def test_one_sentence_shows_at_a_time(tab):
    def shown():
        view = play.board.view
        return [text for text in map(on_screen, ("" if view.hides_status else view.status, view.guide)) if text]

    play = tab.start(OPENING)
    assert shown() == ["Go on from one of your open ends."]
    typed(play, "c8-d8 a6-a5")
    assert shown() == ["Red drew a line."]
    tap(play, "d8", "d6")
    assert shown() == ["It closes your end. It makes the score 1 to 0."]
    play.board.key("Escape")
    click(play, "k2")
    assert shown() == ["Go on from one of your open ends."] and play.board.view.is_refused


def test_the_cursor_is_heard_and_chooses_a_move(tab):
    play = tab.start(MIDDLE_GAME)
    play.board.key("e")
    assert tab.heard == "k11, Green's open end."
    for key in ("Enter", "ArrowDown", "ArrowDown"):
        play.board.key(key)
    assert "k11-k9: It closes your end. It makes the score 9 to 7." in plain(tab.heard)
    play.board.key("Enter", is_repeat=True)
    assert listed(play) == MIDDLE_GAME
    play.board.key("Enter")
    assert listed(play).endswith("k11-k9")


def test_the_position_and_the_legal_moves_are_read_on_demand(tab):
    play = tab.start("c3-c5 b4-f4 c5-b5 b4-b9")
    assert "The cut is at b5." in status(play)
    play.board.read_position()
    assert tab.dialog is Dialog.READING and "Green's open ends: c3." in play.board.view.reading
    play.board.read_legal_moves()
    assert play.board.view.reading[1:] == ["From c3 to a3, b3, c1, c2, d3, e3, f3, g3 or h3."]


def test_with_three_the_points_fly_to_the_player_before_and_the_values_fall(tab):
    play = tab.start("e2-e4", "human,human,human", "counterpoint", deal=DEAL, mode="three")
    (aim, _), *values = play.board.scoreboard.readings
    assert (scores(play), play.board.motion.gains) == (["0", "0", "5"], [(2, 5)])
    assert [sound for _, sound in play.board.motion.sounds] == [Sound.CHIPS, Sound.PENALTY]
    assert [value for value, _ in values] == ["4"] + ["5"] * 14 and "Lowest wins" in aim
    tab.settings.set(SOUND, False)
    assert typed(play, "a1-b1").board.motion.sounds == ()


def test_several_suggested_moves_are_drawn_at_once_with_the_best_on_top_and_boldest(tab):
    board = tab.start(OPENING).board
    board.point_out(suggestions=[Move.parse(move) for move in ("c8-f8", "c4-h4", "c8-c11")])
    marks = [part for part in board.picture().parts if getattr(part, "stroke", "") == "hint"]
    assert [mark.path.partition("m")[0] for mark in marks] == ["M2 -7", "M2 -3", "M2 -7"]
    assert "M5 -7" in marks[-1].path and marks[0].width < marks[1].width < marks[2].width


@pytest.mark.parametrize(
    ("game", "options", "moves", "expected"),
    [
        ("enclosures", {}, "c4-c8 a6-e6 c8-e8 a6-a1 e8-e6", (0, "+1", "5. Ann: e8-e6, gains 1")),
        ("enclosures", {}, "c4-c8 a6-e6 c8-e8 e6-e8", (1, "", "4. Red: e6-e8")),
        ("enclosures", {}, "c4-c8 a6-e6 c8-e8 a6-a1 e8-e7 e6-e7", (1, "−1", "6. Red: e6-e7, loses 1")),
        ("counterpoint", {"deal": DEAL}, "e2-e4", (0, "+5", "1. Ann: e2-e4, gains 5")),
        (
            "counterpoint",
            {"deal": DEAL, "mode": "three", "players": "human,human,human"},
            "e2-e4",
            (0, "+5", "1. Ann: e2-e4, gives 5"),
        ),
    ],
)
def test_the_list_says_who_moved_and_what_it_scored(tab, game, options, moves, expected):
    seat, score, label = listed_move(
        tab.start(moves, game=game, player1="Ann", **options).board.scene, moves.count(" ")
    )
    assert (seat, score, plain(label)) == expected


def test_with_pencil_and_paper_the_list_gives_no_count_away(tab):
    tab.settings.set(PENCIL, True)
    assert listed_move(tab.start("c4-c8 a6-e6 c8-e8 a6-a1 e8-e6").board.scene, 4) == (0, "", "5. Green: e8-e6")
