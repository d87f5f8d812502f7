import pytest

from diarygames.core import Move, Point, UnreadableMove


@pytest.mark.parametrize(
    "text", ["c4-c10", "C4-C10", " c4 - c10\n", "c4–c10", "c4—c10", "c4−c10", "c4--c10", "c4c10", "c4 c10"]
)
def test_a_move_is_read_as_people_type_it(text):
    assert Move.parse(text) == Move(Point(2, 3), Point(2, 9))


@pytest.mark.parametrize("text", ["\u202ac4-c10\u202c", "c4\u200f-\u200ec10", "c4-c1\u20600", "\ufeffc4\u202fc10\xa0"])
def test_a_pasted_move_is_read_as_it_looks(text):
    assert Move.parse(text) == Move(Point(2, 3), Point(2, 9))


def test_a_move_prints_as_its_text():
    move = Move.parse("c4-c8")
    assert (str(move), f"{move}", repr(move), repr(move.end)) == ("c4-c8", "c4-c8", "<Move c4-c8>", "<Point c8>")


def test_order_is_by_letter_and_then_by_number_and_not_by_text():
    assert str(Move.parse("c10-c9").in_order()) == "c9-c10"
    assert str(Move.parse("d1-c9").in_order()) == "c9-d1"


def test_what_cannot_be_read_is_quoted_short_and_harmless():
    with pytest.raises(UnreadableMove) as refusal:
        Move.parse("\x1b[2J\n" + "x" * 1000)
    assert str(refusal.value) == f'"?[2J?{"x" * 35}…" is not a move. Write two places with a hyphen, such as b2-b4.'
