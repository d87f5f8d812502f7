import re
from itertools import accumulate

import pytest

from diarygames import new_game
from diarygames.core import Move, Point
from diarygames.core.words import plain
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label, Shape, start_at
from diarygames.games.enclosures.view.board import BOARD
from diarygames.i18n import you
from tests.games.reading import on_screen

NAMES = ("Ann", "Bob")
FOUR_TO_TWO = "g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8 l11-l7"


def after(moves):
    return new_game("enclosures").play_all(moves.split()).state


def preview(moves, move, **view):
    start, end = Move.parse(move)
    return plain(BOARD.prompt(after(moves), BoardDisplay(active=True, selected=start, target=end, **view), NAMES))


@pytest.mark.parametrize(
    ("moves", "move", "names", "sentence"),
    [
        ("c4-c8", "a6-e6", NAMES, "Bob drew a line."),
        ("c3-c5 b4-f4 c5-b5", "b4-b9", NAMES, "Bob cut off an end."),
        ("c3-c5 b4-f4 c5-b5", "b4-b9", (you(), "Club"), "Club cut off your end."),
        ("c3-c5 b4-f4 c5-b5", "b4-b9", ("Club", you()), "You cut off an end."),
        ("c3-c5 b4-f4 c5-b5", "b4-b9", ("You", "Club"), "Club cut off an end."),
        ("c4-c8 a6-e6 c8-e8 a6-a1 e8-e7", "e6-e7", NAMES, "Bob cut off an end."),
        ("c4-c8 a6-e6 c8-d8 a6-a5", "d8-d6", (you(), "Club"), "An enclosure for you."),
        ("c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8", "e4-e8", NAMES, "Ann is stopped, so Bob plays on alone."),
        ("c3-c5 b4-f4 c5-b5 b4-b9 c3-f3", "f4-f2", (you(), "Club"), "You are stopped, so Club plays on alone."),
    ],
)
def test_the_screen_gets_the_chief_fact_of_a_move_without_coordinates(moves, move, names, sentence):
    assert on_screen(BOARD.narrate(after(moves), Move.parse(move), names)) == sentence


def test_a_screen_reader_gets_every_fact_and_place():
    said = BOARD.narrate(after("c4-c8 a6-e6 c8-e8 a6-a1 e8-e7"), Move.parse("e6-e7"), NAMES)
    assert plain(said) == (
        "Bob cut off an end. An enclosure for Ann. Bob closed their own end. Bob drew a line. "
        "The move was e6-e7. The cut is at e7. So far it is 1 to 0."
    )


def test_a_preview_gives_the_score_after_the_move():
    assert preview("g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8", "l11-l7").endswith("makes the score 1 to 0.")
    assert preview("c4-c8 a6-e6 c8-d8 a6-a5", "d8-d6") == "d8-d6: It closes your end. It makes the score 1 to 0."
    assert preview("c4-c8 a6-e6", "c8-f8") == "c8-f8: A line of 3 steps."


def test_pencil_and_paper_shows_no_score_shading_or_stops():
    assert preview("g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8", "l11-l7", aids=False) == "l11-l7: A line of 4 steps."
    view = BoardDisplay(active=True, selected=Point.parse("k8"), square=Point.parse("g9"))

    def fills(view):
        return {part.fill for part in BOARD.draw(after(FOUR_TO_TWO), view).flattened() if isinstance(part, Shape)}

    assert "green-wash" in fills(view) - fills(view._replace(aids=False))


def test_a_stop_on_a_line_is_crossed_and_a_long_line_is_named():
    moves = "a3-d3 c2-c5 a3-a7 c5-f5 d3-g3 f5-f8"
    parts = BOARD.draw(after(moves), BoardDisplay(active=True, selected=Point.parse("a7"))).parts
    [crosses] = [part.path for part in parts if isinstance(part, Shape) and part.stroke == "ink"]
    assert crosses.count("M") == 1
    assert crosses.startswith(start_at(Point.parse("f7")))
    assert "long line" in BOARD.prompt(after(moves), BoardDisplay(active=True, selected=Point.parse("a7")), NAMES)


def test_pointing_at_an_enclosure_marks_each_side():
    parts = BOARD.draw(after(FOUR_TO_TWO), BoardDisplay(square=Point.parse("g9"))).parts
    texts = [part.text for part in parts if isinstance(part, Label) and part.ink == "card"]
    assert texts == [*"GGGGRR", "Green 4, Red 2"]


def test_the_coach_names_an_end_that_can_be_cut_off():
    prompt = BOARD.prompt(after("c3-c5 b4-f4 c5-b5"), BoardDisplay(active=True, coach=True), NAMES)
    assert plain(prompt) == "Coach: you can cut off an end. Look at b5."


def test_the_dots_keep_within_their_square_so_that_repainting_one_square_leaves_no_half_dot():
    floor = BOARD.draw(after(FOUR_TO_TWO), BoardDisplay()).parts[0].parts[0]
    [dots] = [shape for tile, _ in floor.tiles for shape in tile if shape.stroke == "red-line"]
    steps = [(float(right), float(down)) for right, down in re.findall(r"m(-?[.\d]+) ?(-?[.\d]+)", dots.path)]
    places = [abs(at) for axis in zip(*steps, strict=True) for at in accumulate(axis)]
    assert dots.width / 2 < min(places) < max(places) < 1 - dots.width / 2
