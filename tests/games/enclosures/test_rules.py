"""Each ruling on lines, and the words of each refusal. tests/cases has whole positions, and the rulings on sides."""

import pytest

from diarygames import IllegalMove, load

OPENING = "c4-c8 a6-e6"
# Green's end at c8 looks along row 8, where Red's line stands at h8.
LINE_FIVE_AWAY = "c4-c8 b6-g6 c4-d4 g6-h6 d4-e4 h6-h10"


def after(moves, size=12):
    return load(f'[Game "Enclosures"] [Size "{size}"] {moves}').state


def starts(state):
    return {str(move.start) for move in state.legal_moves()}


@pytest.mark.parametrize(
    ("moves", "move", "refusal"),
    [
        ("", "k4-m4", "m4 is off the paper, which runs from a1 to l12."),
        ("", "c0-c3", "c0 is off the paper, which runs from a1 to l12."),
        ("", "c4-c4", "A line joins two different points."),
        ("", "c4-e6", "A line is straight, and runs along a row or a column."),
        ("", "a2-a6", "The first line cannot run along the edge of the paper."),
        ("", "c12-f12", "The first line cannot run along the edge of the paper."),
        ("", "c4-c5", "An opening line is 2 to 5 steps long, not 1."),
        ("", "c4-c10", "An opening line is 2 to 5 steps long, not 6."),
        ("f4-f8", "a6-g6", "An opening line is 2 to 5 steps long, not 6."),
        ("c4-c8", "e4-e8", "The second line must cross the first, and not at an end of either."),
        ("c4-c8", "c5-c7", "The second line must cross the first, and not at an end of either."),
        ("c4-c8", "a8-e8", "The second line must cross the first, and not at an end of either."),
        ("c4-c8", "c6-f6", "The second line must cross the first, and not at an end of either."),
        (OPENING, "e6-e9", "A line starts from an open end of Green's own: c4 or c8."),
        (OPENING, "c5-f5", "A line starts from an open end of Green's own: c4 or c8."),
        (OPENING, "c8-c7", "A line may cross other lines, but may not run along one that is already drawn."),
        (OPENING, "c8-i8", "A line is at most 5 steps long, unless its fifth step lands on another line."),
        (LINE_FIVE_AWAY, "c8-j8", "A line longer than 5 steps must stop at the first point that no line touches."),
    ],
)
def test_a_refusal_names_the_rule(moves, move, refusal):
    with pytest.raises(IllegalMove) as error:
        after(moves).play(move)
    assert str(error.value) == refusal


def test_a_smaller_paper_has_its_own_edge():
    with pytest.raises(IllegalMove, match="runs from a1 to h8"):
        after("", size=8).play("f4-i4")
    with pytest.raises(IllegalMove, match="along the edge"):
        after("", size=8).play("h2-h5")


def test_the_first_line_may_end_on_the_edge():
    assert starts(after("c1-c4 a2-e2")) == {"c1", "c4"}


def test_an_opening_line_is_written_in_order_and_a_later_one_from_its_open_end():
    assert [str(move) for move in load('[Game "Enclosures"] c8-c4 e6-a6 a8-c8').moves] == ["c4-c8", "a6-e6", "c8-a8"]


def test_the_far_end_replaces_the_end_that_a_line_started_from():
    assert starts(after(f"{OPENING} c8-f8 e6-g6")) == {"c4", "f8"}


def test_a_line_that_would_end_on_another_may_stop_there_or_at_the_first_open_point():
    along_row = {str(move.end) for move in after(LINE_FIVE_AWAY).legal_moves() if move.end.row == 7}
    assert along_row == {"a8", "b8", "d8", "e8", "f8", "g8", "h8", "i8"}


def test_a_line_that_joins_a_players_own_ends_is_two_moves_with_one_outcome():
    state = after(f"{OPENING} c8-f8 a6-a1 f8-f4 a1-b1")
    assert {"c4-f4", "f4-c4"} <= {str(move) for move in state.legal_moves()}
    assert state.play("c4-f4") == state.play("f4-c4")
    assert state.play("c4-f4").play("b1-d1").to_move == 1


def test_an_enclosure_tells_its_squares_sides_and_owner():
    (enclosure,) = after(f"{OPENING} c8-e8 a6-a1 e8-e6").enclosures()
    assert sorted(map(str, enclosure.squares)) == ["c6", "c7", "d6", "d7"]
    assert (enclosure.sides, enclosure.owner) == ((3.0, 1.0), 0)
    assert all(type(sides) is float for sides in enclosure.sides)


def test_an_undrawn_edge_encloses_nothing():
    assert after("c1-c4 a3-e3").enclosures() == ()
