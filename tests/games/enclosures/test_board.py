import re
from itertools import accumulate

import pytest

from diarygames import new_game
from diarygames.core import Move, Point
from diarygames.drawing.board import BoardDisplay
from diarygames.drawing.picture import Label, Shape, start_at
from diarygames.games.enclosures.view.board import BOARD

NAMES = ("Ann", "Bob")
FOUR_TO_TWO = "g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8 l11-l7"


def after(moves):
    return new_game("enclosures").play_all(moves.split()).state


def preview(moves, move, **view):
    start, end = Move.parse(move)
    return BOARD.prompt(after(moves), BoardDisplay(active=True, selected=start, target=end, **view), NAMES)


@pytest.mark.parametrize(
    ("moves", "move", "news"),
    [
        ("c4-c8", "a6-e6", "Bob drew a6-e6."),
        ("c3-c5 b4-f4 c5-b5", "b4-b9", "Bob drew b4-b9 and cut off Green's end at b5."),
        (
            "c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8",
            "e4-e8",
            "Ann drew e4-e8 and closed both of Green's ends. So far it is 1 to 0. "
            "Green is stopped, so Red plays on alone.",
        ),
    ],
)
def test_the_news_tells_of_cut_ends_and_stopped_players(moves, move, news):
    assert BOARD.narrate(after(moves), Move.parse(move), NAMES) == news


def test_the_news_speaks_to_a_lone_player_as_you():
    state = after("c3-c5 b4-f4 c5-b5 b4-b9 c3-f3")
    news = BOARD.narrate(state, Move.parse("f4-f2"), ("You", "Club"))
    assert news.startswith("Club drew f4-f2 and cut off your end at f3.")
    assert news.endswith("You are stopped, so Red plays on alone.")


def test_a_preview_gives_the_score_after_the_move():
    assert preview("g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8", "l11-l7").endswith("makes it 1 to 0.")
    assert preview("c4-c8 a6-e6 c8-d8 a6-a5", "d8-d6") == "d8-d6 closes your end and makes it 1 to 0."
    assert preview("c4-c8 a6-e6", "c8-f8") == "c8-f8 leaves it 0 to 0."


def test_pencil_and_paper_shows_no_score_shading_or_stops():
    assert preview("g9-j9 h8-h10 g9-g11 h10-l10 g11-l11 h8-k8", "l11-l7", aids=False) == "l11-l7."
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
    assert preview(moves, "a7-g7").startswith("a7-g7, a long line,")


def test_pointing_at_an_enclosure_marks_each_side():
    parts = BOARD.draw(after(FOUR_TO_TWO), BoardDisplay(square=Point.parse("g9"))).parts
    texts = [part.text for part in parts if isinstance(part, Label) and part.ink == "card"]
    assert texts == [*"GGGGRR", "Green 4 sides, Red 2"]


def test_the_coach_names_an_end_that_can_be_cut_off():
    prompt = BOARD.prompt(after("c3-c5 b4-f4 c5-b5"), BoardDisplay(active=True, coach=True), NAMES)
    assert prompt == "Coach: you can cut off Green at b5."


def test_the_dots_keep_within_their_square_so_that_repainting_one_square_leaves_no_half_dot():
    floor = BOARD.draw(after(FOUR_TO_TWO), BoardDisplay()).parts[0].parts[0]
    [dots] = [shape for tile, _ in floor.tiles for shape in tile if shape.stroke == "red-line"]
    steps = [(float(right), float(down)) for right, down in re.findall(r"m(-?[.\d]+) ?(-?[.\d]+)", dots.path)]
    places = [abs(at) for axis in zip(*steps, strict=True) for at in accumulate(axis)]
    assert dots.width / 2 < min(places) < max(places) < 1 - dots.width / 2
